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

{% macro eicu_weight_rules() %}
    {{ return({
        'above': 20,
        'at_most': 300,
        'swapped': {'weight_from': 100, 'height_above': 25, 'height_up_to': 100, 'apart_by': 20},
        'kg_per_pound': 0.453592,
    }) }}
{% endmacro %}

{% macro is_plausible_weight(weight) -%}
    {%- set rules = icu_concepts.eicu_weight_rules() -%}
    ({{ weight }} > {{ rules.above }} and {{ weight }} <= {{ rules.at_most }})
{%- endmacro %}

{% macro apache_value(column) -%}
    {{ {'value': column, 'missing': 'nullif(' ~ column ~ ', -1)'}[icu_concepts.option('apache_sentinel')] }}
{%- endmacro %}
