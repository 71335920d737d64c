{# The text that tells albumin's strength: the category since CLIF 3.0, and before that the site's own name. #}
{% macro albumin_product(category, name) -%}
    case {{ category }} when 'albumin_5' then '5%' when 'albumin_25' then '25%' else {{ name }} end
{%- endmacro %}
