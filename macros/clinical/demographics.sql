{% macro age_rules() %}
    {{ return({'adult_from': 18}) }}
{% endmacro %}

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
