{# Schemas keep the names that researchers already query; the var `schema_prefix` moves them all aside. #}
{% macro schema_named(name) %}
    {{ return(var('schema_prefix', '') ~ name) }}
{% endmacro %}

{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ icu_concepts.schema_named(custom_schema_name | trim) if custom_schema_name else target.schema }}
{%- endmacro %}
