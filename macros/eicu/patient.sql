{# In kg. #}
{% macro is_plausible_weight(weight) -%}
    ({{ weight }} > 20 and {{ weight }} <= 300)
{%- endmacro %}
