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

{% macro whole_hours(minutes) -%}
    cast(sign({{ minutes }}) * floor(abs({{ minutes }}) / 60.0) as integer)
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

{# 1 if a table has any row of the stay, and otherwise 0. #}
{% macro stay_feeds(table, stay) -%}
    case when {{ stay }} in (select distinct fed.patientunitstayid from {{ table }} as fed) then 1 else 0 end
{%- endmacro %}

{# 1 if a table has any row of any stay in the stay's hospital, and otherwise 0. #}
{% macro hospital_feeds(table, stay) -%}
    case when {{ stay }} in (
        select stay_id from {{ ref('eicu_stays') }} as every_stay
        where hospitalid in (
            select hospitalid from {{ ref('eicu_stays') }} as fed_stays
            where stay_id in (select fed.patientunitstayid from {{ table }} as fed)
        )
    ) then 1 else 0 end
{%- endmacro %}

{% macro apache_value(column) -%}
    {{ {'value': column, 'missing': 'nullif(' ~ column ~ ', -1)'}[icu_concepts.option('apache_sentinel')] }}
{%- endmacro %}
