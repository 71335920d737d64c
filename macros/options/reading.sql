{# The options in force. Every model calls these, and in dbt each macro call is dear, so they make few. #}

{#
    Those of these vars that are set. Unit tests see only their own overrides, whatever the command line says. The
    command gives its own in a variable that parsing never reads, since other vars make dbt parse everything again.
#}
{% macro given_vars(names) %}
    {% set overrides = ((model.overrides or {}).vars or {}) if model and model.resource_type == 'unit_test' else none %}
    {% set given, passed = {}, fromjson(env_var('ICU_CONCEPTS_COMMAND_OPTIONS', '{}')) if execute else {} %}
    {% for name in names %}
        {% set value = var(name, passed.get(name, '(unset)')) if overrides is none else overrides.get(name, '(unset)') %}
        {% do given.update({name: value | lower if value is boolean else value | string}) if value != '(unset)' %}
    {% endfor %}
    {{ return(given) }}
{% endmacro %}

{% macro chosen_definitions() %}
    {% set name = icu_concepts.given_vars(['definitions']).get('definitions') %}
    {% if name is none %}{{ return(icu_concepts.default_definitions()) }}{% endif %}
    {% set sets = icu_concepts.definition_sets() %}
    {% if name not in sets %}
        {% do icu_concepts.refuse('Unknown definitions "' ~ name ~ '". Allowed: ' ~ sets | join(', ') ~ '.') %}
    {% endif %}
    {{ return(name) }}
{% endmacro %}

{% macro time_zone_in_words() %}{{ return('an IANA time zone such as America/Chicago or UTC') }}{% endmacro %}

{% macro checked_value(name, option, value) %}
    {% set allowed = option.get('values', []) %}
    {# YAML reads a bare `off` as false. #}
    {% set value = 'off' if value == 'false' and 'off' in allowed else value %}
    {# PostgreSQL would take a name without its area, such as CET, for a fixed offset. #}
    {% if value in allowed or (option.time_zone and ('/' in value or value == 'UTC') and value in modules.pytz.all_timezones_set) %}
        {{ return(value) }}
    {% endif %}
    {% set is_whole, range = 'whole_number' in option, option.get('whole_number') or option.get('number') %}
    {% if range and modules.re.fullmatch('[0-9]+' if is_whole else '[0-9]+([.][0-9]+)?', value) and range[0] <= value | float <= range[1] %}
        {{ return(value | int if is_whole else value | float) }}
    {% endif %}
    {% set kind = 'a ' ~ ('whole ' if is_whole) ~ 'number from ' ~ range | join(' to ') if range else icu_concepts.time_zone_in_words() if option.time_zone %}
    {% set allowed = ([kind] + allowed) | select | join(', ') %}
    {% do icu_concepts.refuse('The option ' ~ name ~ ' cannot be "' ~ value ~ '". Allowed: ' ~ allowed ~ '.') %}
{% endmacro %}

{#
    The value of every option, or of those named: that of the definitions set, unless its own var overrides it.
    A `pinned` model has the paper's values. By default that goes by the model being compiled.
#}
{% macro option_values(names=none, pinned=none) %}
    {% set options, values = icu_concepts.declared_options(), {} %}
    {% set given, set_name = ({}, icu_concepts.paper_definitions()) if (icu_concepts.is_pinned() if pinned is none else pinned)
        else (icu_concepts.given_vars(names or options), icu_concepts.chosen_definitions()) %}
    {% for name in names or options %}
        {% set option = options[name] %}
        {% do values.update({name: icu_concepts.checked_value(name, option, given[name]) if name in given
            else option.get(set_name, option.default if 'default' in option else option['values'][0])}) %}
    {% endfor %}
    {{ return(values) }}
{% endmacro %}

{# One option's value. Our models must declare it, because the declarations decide which tables a change outdates. #}
{% macro option(name) %}
    {% if execute and model and model.resource_type == 'model' and model.package_name == 'icu_concepts'
        and name not in model.config.meta.get('options', []) %}
        {% do icu_concepts.refuse(model.name ~ ' reads the option ' ~ name ~ ', which its YAML does not list.') %}
    {% endif %}
    {{ return(icu_concepts.option_values([name])[name]) }}
{% endmacro %}

{# Keeps the seed rows whose `only_with` is empty, or reads `option=value` for a value in force. #}
{% macro in_force(seed_alias, option_names) -%}
    {%- set conditions = ["''"] -%}
    {%- for name in option_names -%}
        {%- do conditions.append("'" ~ name ~ '=' ~ icu_concepts.option(name) ~ "'") -%}
    {%- endfor -%}
    coalesce({{ seed_alias }}.only_with, '') in ({{ conditions | join(', ') }})
{%- endmacro %}
