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

{# Joins `weights` to the rows of `measured`. At a change of weight, `boundary` says whether the 'old' or the 'new' holds. #}
{% macro join_weight(durations, measured, boundary) -%}
left join (
    select *, {{ icu_concepts.each_day('starttime', 'endtime') }} as calendar_day from {{ durations }} where weight > 0
) as weights
    on {{ measured }}.stay_id = weights.stay_id
    and {{ icu_concepts.day_of(measured ~ '.charttime') }} = weights.calendar_day
    and {{ measured }}.charttime {{ {'old': '>', 'new': '>='}[boundary] }} weights.starttime
    and {{ measured }}.charttime {{ {'old': '<=', 'new': '<'}[boundary] }} weights.endtime
{%- endmacro %}

{% macro hourly_clock_rules() %}
    {{ return({'first_hour': -24}) }}
{% endmacro %}
