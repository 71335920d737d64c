{# In kg. #}
{% macro is_plausible_weight(weight) -%}
    ({{ weight }} > 20 and {{ weight }} <= 300)
{%- endmacro %}

{# Whether one weight is over 1.5 times the other, as when pounds are entered as kg. Rounded, or 61.2 would be beside 40.8. #}
{% macro weights_disagree(one, other) -%}
    {%- set excess %}greatest({{ one }} - 1.5 * {{ other }}, {{ other }} - 1.5 * {{ one }}){% endset -%}
    coalesce({{ icu_concepts.rounded(excess, 9) }} > 0, false)
{%- endmacro %}
