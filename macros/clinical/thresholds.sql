{# A computed value as it meets a threshold: to 9 decimals, because in binary fractions 1.1 + 0.3 exceeds 1.4. #}
{% macro comparable(value) -%}
    {{ icu_concepts.quirk_threshold_arithmetic__binary(icu_concepts.as_double(icu_concepts.rounded(value, 9)), value) }}
{%- endmacro %}

{# How the concepts that mimic-code lacks take a value to a threshold, so that binary fractions cannot miss it. #}
{% macro compared_decimals() %}{{ return(4) }}{% endmacro %}

{% macro as_compared(value) -%}
    {{ icu_concepts.rounded(value, icu_concepts.compared_decimals()) }}
{%- endmacro %}
