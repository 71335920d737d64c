{% macro died_in_hospital(status) -%}
    case {{ status }} when 'Alive' then 0 when 'Expired' then 1 end
{%- endmacro %}

{# In kg. #}
{% macro is_plausible_weight(weight) -%}
    ({{ weight }} > 20 and {{ weight }} <= 300)
{%- endmacro %}
