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

{#
    Ends a query: turns readings, with their stay's `intime` and `outtime`, into intervals. The first admission weight
    stands for the weight on arrival, however late it was charted. A stay first weighed later has that filled backwards.
#}
{% macro weight_steps(weights) -%}
{%- set margin = icu_concepts.weight_rules().margin_hours -%}
starts as (
    select
        *,
        case
            when weight_type = 'admit' and row_number() over (partition by stay_id, weight_type order by charttime, weight) = 1
                then {{ icu_concepts.add_hours('intime', -margin) }}
            else charttime
        end as starttime
    from {{ weights }}
),

steps as (
    select
        *,
        row_number() over in_order as nth,
        coalesce(lead(starttime) over in_order, {{ icu_concepts.add_hours('outtime', margin) }}) as endtime
    from starts
    window in_order as (partition by stay_id order by starttime nulls first, weight, weight_type)
)

select stay_id, starttime, endtime, weight, weight_type
from steps
where {{ icu_concepts.runs_forward('starttime', 'endtime') }}
union all
select stay_id, {{ icu_concepts.add_hours('intime', -margin) }} as starttime, starttime as endtime, weight, weight_type
from steps
where nth = 1 and starttime > intime
{%- endmacro %}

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

{% macro last_hour_of_stay(start, end) -%}
    cast(ceil({{ {
        'clock': icu_concepts.boundaries('hour', start, end),
        'elapsed': icu_concepts.elapsed('hour', start, end),
        'to_last_hour': icu_concepts.boundaries('hour', icu_concepts.hour_ending(start), icu_concepts.hour_ending(end)),
    }[icu_concepts.option('stay_hour_count')] }}) as bigint)
{%- endmacro %}
