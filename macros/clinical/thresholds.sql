{# A computed value as it meets a threshold: to 9 decimals, because in binary fractions 1.1 + 0.3 exceeds 1.4. #}
{% macro comparable(value) -%}
    {{ icu_concepts.quirk_threshold_arithmetic__binary(icu_concepts.as_double(icu_concepts.rounded(value, 9)), value) }}
{%- endmacro %}

{# How the concepts that mimic-code lacks take a value to a threshold, so that binary fractions cannot miss it. #}
{% macro compared_decimals() %}{{ return(4) }}{% endmacro %}

{% macro as_compared(value) -%}
    {{ icu_concepts.rounded(value, icu_concepts.compared_decimals()) }}
{%- endmacro %}

{% macro smallest_dose() %}{{ return('0.000001') }}{% endmacro %}

{# A dose is believed from a millionth of its unit, which no pump gives, up to its drug's limit in dose_limits. #}
{% macro is_believable_dose(dose) -%}
    {{ dose }} between {{ icu_concepts.smallest_dose() }} and at_most
{%- endmacro %}

{% macro pump_tolerance_percent() %}{{ return(1) }}{% endmacro %}

{# Whether a rate is within 1% of a score's limit, both ends included. #}
{% macro is_set_to(rate, limit) -%}
    abs({{ icu_concepts.rounded(rate, 9) }} - {{ limit }}) * 100 <= {{ limit }} * {{ icu_concepts.pump_tolerance_percent() }}
{%- endmacro %}
