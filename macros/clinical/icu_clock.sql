{#
    The ICU clock counts hours or days from entry, starting at 1. A period includes its end; the first includes entry
    too, and the last is cut at exit. A stay without a later exit has none.
#}
{% macro icu_periods(unit) -%}
    {%- set hours = icu_concepts.seconds_in(unit) // 3600 -%}
    select
        subject_id,
        hadm_id,
        stay_id,
        cast(nth as integer) as icu_{{ unit }},
        {{ icu_concepts.add_hours('intime', '(nth - 1) * ' ~ hours) }} as starttime,
        least({{ icu_concepts.add_hours('intime', 'nth * ' ~ hours) }}, outtime) as endtime
    from (
        select *, {{ icu_concepts.each_integer(1, icu_concepts.icu_period_of(unit, 'outtime', 'intime')) }} as nth
        from {{ ref('stg_icustays') }}
        where outtime > intime
    ) as periods
{%- endmacro %}

{% macro icu_period_of(unit, time, intime='stays.intime') -%}
    cast(greatest(ceil({{ icu_concepts.elapsed(unit, intime, time) }}), 1) as integer)
{%- endmacro %}

{# Events with the `stay_id` and `icu_day` of their `charttime`. Those matched by patient may precede entry by some hours. #}
{% macro on_icu_days(events, columns, by='stay_id', hours_before=0) -%}
    select
        stays.stay_id,
        {{ icu_concepts.icu_period_of('day', 'events.charttime') }} as icu_day,
        events.charttime
        {%- for column in columns %}, events.{{ column }}{% endfor %}
    from {{ events }} as events
    inner join {{ ref('stg_icustays') }} as stays
        on events.{{ by }} = stays.{{ by }} and stays.outtime > stays.intime
        and events.charttime between {{ icu_concepts.add_hours('stays.intime', -hours_before) }} and stays.outtime
{%- endmacro %}

{# Intervals, once for each `icu_day` that they overlap for some time. #}
{% macro over_icu_days(intervals, columns=[], by='stay_id') -%}
    {%- set start, end = 'greatest(intervals.starttime, stays.intime)', 'least(intervals.endtime, stays.outtime)' -%}
    select
        stays.stay_id,
        {{ icu_concepts.each_integer(
            'cast(floor(' ~ icu_concepts.elapsed('day', 'stays.intime', start) ~ ') as integer) + 1', icu_concepts.icu_period_of('day', end)
        ) }} as icu_day
        {%- for column in columns %}, intervals.{{ column }}{% endfor %}
    from {{ intervals }} as intervals
    inner join {{ ref('stg_icustays') }} as stays
        on intervals.{{ by }} = stays.{{ by }} and stays.outtime > stays.intime and intervals.endtime > intervals.starttime
        and intervals.endtime > stays.intime and intervals.starttime < stays.outtime
{%- endmacro %}
