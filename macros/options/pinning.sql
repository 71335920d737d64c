{# The references, and the generated copies of the models that they read, keep to the paper whatever the options are. #}

{% macro paper_definitions() %}{{ return('m4bench') }}{% endmacro %}

{% macro serves_references(model_name) %}
    {{ return(model_name.startswith(('ref_', 'm4bench_'))) }}
{% endmacro %}

{# For variants of the benchmark's tasks. #}
{% macro references_follow_options() %}
    {% set value = icu_concepts.given_vars(['references_follow_options']).get('references_follow_options', 'false') %}
    {% if value not in ('true', 'false') %}
        {% do icu_concepts.refuse('The var references_follow_options cannot be "' ~ value ~ '". Allowed: true, false.') %}
    {% endif %}
    {{ return(value == 'true') }}
{% endmacro %}

{# Whether our model of that name takes the paper's options. Without a name: the model being compiled or unit-tested. #}
{% macro is_pinned(model_name=none) %}
    {% if model_name is none %}
        {% set is_ours = model and model.package_name == 'icu_concepts' %}
        {% set model_name = (model.fqn[2] if model.resource_type == 'unit_test' else model.name) if is_ours else '' %}
    {% endif %}
    {{ return(icu_concepts.serves_references(model_name) and not icu_concepts.references_follow_options()) }}
{% endmacro %}
