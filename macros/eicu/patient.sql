{# eICU writes every age above 89 as `> 89`. #}
{% macro eicu_age_rules() %}
    {{ return({'oldest_text': '> 89', 'oldest_years': 91}) }}
{% endmacro %}

{% macro years_of(age) -%}
    {%- set rules = icu_concepts.eicu_age_rules() -%}
    case when {{ age }} = '{{ rules.oldest_text }}' then {{ rules.oldest_years }} else {{ icu_concepts.number_in(age) }} end
{%- endmacro %}

{% macro died_in_hospital(status) -%}
    case {{ status }} when 'Alive' then 0 when 'Expired' then 1 end
{%- endmacro %}

{# In kg. #}
{% macro is_plausible_weight(weight) -%}
    ({{ weight }} > 20 and {{ weight }} <= 300)
{%- endmacro %}

{% macro apache_value(column) -%}
    {{ {'value': column, 'missing': 'nullif(' ~ column ~ ', -1)'}[icu_concepts.option('apache_sentinel')] }}
{%- endmacro %}
