{% macro age_rules() %}
    {{ return({'days_in_year': 365.242, 'adult_from': 18}) }}
{% endmacro %}

{# MIMIC-IV gives a patient's age in one year, the anchor year, and no date of birth. #}
{% macro age_at(time, anchor_age, anchor_year) -%}
    {%- set years_since_anchor = {
        'calendar_years': 'extract(year from ' ~ time ~ ') - ' ~ anchor_year,
        'fractional': icu_concepts.elapsed('day', icu_concepts.new_year(anchor_year), time) ~ ' / ' ~ icu_concepts.age_rules().days_in_year,
    } -%}
    {{ icu_concepts.as_double(anchor_age ~ ' + ' ~ years_since_anchor[icu_concepts.option('age_precision')]) }}
{%- endmacro %}

{% macro weight_rules() %}
    {{ return({'margin_hours': 2, 'gram_decimals': 3}) }}
{% endmacro %}

{% macro body_weight(kilograms) -%}
    {{ icu_concepts.as_double(
        {
            'as_charted': kilograms,
            'grams': icu_concepts.rounded(kilograms, icu_concepts.weight_rules().gram_decimals),
        }[icu_concepts.option('weight_precision')]
    ) }}
{%- endmacro %}

{% macro hourly_clock_rules() %}
    {{ return({'first_hour': -24}) }}
{% endmacro %}

{% macro last_hour_of_stay(start, end) -%}
    cast(ceil({{ icu_concepts.duration(icu_concepts.option('stay_hour_count'), 'hour', start, end) }}) as bigint)
{%- endmacro %}
