{# A var. Unit tests see only their own overrides, so that they hold whatever the command line says. #}
{% macro option_var(name, default) %}
    {% if model and model.resource_type == 'unit_test' %}
        {{ return(((model.overrides or {}).vars or {}).get(name, default)) }}
    {% endif %}
    {{ return(var(name, default)) }}
{% endmacro %}

{% macro definitions() %}
    {% set name = icu_concepts.option_var('definitions', 'm4bench') | string %}
    {% set sets = icu_concepts.definition_sets() %}
    {% if name not in sets %}
        {% do icu_concepts.refuse('Unknown definitions "' ~ name ~ '". Allowed: ' ~ sets | join(', ') ~ '.') %}
    {% endif %}
    {{ return(name) }}
{% endmacro %}

{% macro checked_option(name, option) %}
    {% set value = icu_concepts.option_var(name, option.sets[icu_concepts.definitions()]) | string %}
    {% if 'whole_number' in option %}
        {% set lowest, highest = option.whole_number %}
        {% if value.isascii() and value.isdigit() and lowest <= value | int <= highest %}
            {{ return(value | int) }}
        {% endif %}
        {% set allowed = 'a whole number from ' ~ lowest ~ ' to ' ~ highest %}
    {% else %}
        {% if value in option['values'] %}
            {{ return(value) }}
        {% endif %}
        {% set allowed = option['values'] | join(', ') %}
    {% endif %}
    {% do icu_concepts.refuse('The option ' ~ name ~ ' cannot be "' ~ value ~ '". Allowed: ' ~ allowed ~ '.') %}
{% endmacro %}

{# The value in force of every option: that of the definitions set, unless its own var overrides it. #}
{% macro option_values() %}
    {% set values = {} %}
    {% for name, option in icu_concepts.options().items() %}
        {% do values.update({name: icu_concepts.checked_option(name, option)}) %}
    {% endfor %}
    {{ return(values) }}
{% endmacro %}

{# One option's value. Our models must declare it, because the declarations decide which tables a change outdates. #}
{% macro option(name) %}
    {% if execute and model and model.resource_type == 'model' and model.package_name == 'icu_concepts'
        and name not in model.config.meta.get('options', []) %}
        {% do icu_concepts.refuse(model.name ~ ' reads the option ' ~ name ~ ', which its YAML does not list.') %}
    {% endif %}
    {{ return(icu_concepts.checked_option(name, icu_concepts.options()[name])) }}
{% endmacro %}

{# Keeps the seed rows whose `only_with` is empty, or reads `option=value` for a value in force. #}
{% macro in_force(seed_alias, option_names) -%}
    {%- set conditions = ["''"] -%}
    {%- for name in option_names -%}
        {%- do conditions.append("'" ~ name ~ '=' ~ icu_concepts.option(name) ~ "'") -%}
    {%- endfor -%}
    coalesce({{ seed_alias }}.only_with, '') in ({{ conditions | join(', ') }})
{%- endmacro %}
