{# What had been recorded when. No rule here may let a row change what was known before that row was recorded. #}

{% macro study_rules() %}
    {{ return({
        'measures': [
            'heart_rate', 'sbp', 'dbp', 'mbp', 'resp_rate', 'temperature', 'spo2', 'gcs', 'weight', 'invasive_ventilation',
            'pao2fio2ratio', 'lactate', 'creatinine', 'bun', 'sodium', 'potassium', 'bicarbonate', 'glucose', 'bilirubin',
            'platelets', 'wbc', 'hemoglobin', 'inr',
        ],
        'look_back_hours': 168,
        'urine_hours': [6, 24],
        'prior_baseline_days': [7, 365],
        'same_episode_within_hours': 48,
    }) }}
{% endmacro %}

{# A row without a time of storage counts as recorded when charted, and nothing is known before its own time. #}
{% macro recorded_at(charted='charttime', stored='storetime') -%}
    greatest({{ charted }}, {{ stored }})
{%- endmacro %}

{# The rows of some measures under the names that `hourly` gives them. #}
{% macro renamed_readings(readings, names) -%}
    select
        stay_id,
        charttime,
        recorded_at,
        case measure {% for old, new in names.items() %}when '{{ old }}' then '{{ new }}' {% endfor %}end as measure,
        reading
    from {{ readings }}
    where measure in ({{ icu_concepts.literals(names) }})
{%- endmacro %}

{# Readings that belong together, side by side as they stood each time that one of them was recorded. #}
{% macro as_recorded(readings, measures, together='stay_id, charttime') -%}
    select distinct
        {{ together }},
        recorded_at
        {%- for measure in measures %},
        max({{ icu_concepts.reading_of(measure) }}) over (partition by {{ together }} order by recorded_at) as {{ measure }}
        {%- endfor %}
    from {{ readings }}
    where measure in ({{ icu_concepts.literals(measures) }})
{%- endmacro %}

{# For each event, the latest `reading` of the `hours` up to it that had been recorded when the event was. #}
{% macro last_recorded(events, readings, hours) -%}
    {%- set valid_until = icu_concepts.add_hours('earlier.charttime', hours) -%}
    select stay_id, charttime, recorded_at, reading
    from (
        select
            events.stay_id, events.charttime, events.recorded_at, earlier.reading,
            row_number() over (
                partition by events.stay_id, events.charttime, events.recorded_at
                order by earlier.charttime desc, earlier.recorded_at desc, earlier.reading desc
            ) as recency
        from {{ events }} as events
        inner join (
            select *, {{ icu_concepts.each_day('earlier.charttime', valid_until) }} as calendar_day
            from {{ readings }} as earlier
            where reading is not null
        ) as earlier
            on events.stay_id = earlier.stay_id and {{ icu_concepts.day_of('events.charttime') }} = earlier.calendar_day
            and events.charttime between earlier.charttime and {{ valid_until }} and earlier.recorded_at <= events.recorded_at
    ) as recent
    where recency = 1
{%- endmacro %}

{# 1 or 0 by the first in rank of the signs of support so far. Their `measure` is invasive or other, and `reading` their rank, negated. #}
{% macro recorded_support(signs) -%}
    select
        stay_id, charttime, recorded_at, 'invasive_ventilation' as measure,
        case when other is null or invasive > other then 1 else 0 end as reading
    from ({{ icu_concepts.as_recorded(signs, ['invasive', 'other']) }}) as ranks
{%- endmacro %}

{# The PaO2/FiO2 of `gases`, which have a `po2` and maybe their own `fio2`; and again as a ventilated one where it is. #}
{% macro recorded_pf_ratios(gases, fio2_chart, support) -%}
    select gases.stay_id, gases.charttime, gases.recorded_at, kinds.measure,
        100 * gases.po2 / {{ icu_concepts.as_double(icu_concepts.rounded('coalesce(gases.fio2, inspired.reading)', 6)) }} as reading
    from {{ gases }} as gases
    {%- for alias, readings, hours in [
        ('inspired', fio2_chart, icu_concepts.blood_gas_rules().fio2_look_back_hours),
        ('ventilated', support, icu_concepts.ventilation_rules().gap_hours),
    ] %}
    left join ({{ icu_concepts.last_recorded(gases, readings, hours) }}) as {{ alias }}
        on gases.stay_id = {{ alias }}.stay_id and gases.charttime = {{ alias }}.charttime and gases.recorded_at = {{ alias }}.recorded_at
    {%- endfor %}
    cross join (values ('pao2fio2ratio'), ('ventilated_pf_ratio')) as kinds (measure)
    where kinds.measure = 'pao2fio2ratio' or ventilated.reading = 1
{%- endmacro %}

{#
    Ends a query: the readings of some steps, with the hours since entry at which each was `charted` and `recorded`,
    and the first whole `hour` that knows it. Those charted and recorded together are averaged; urine is added.
#}
{% macro readings_in_hours(steps, stays) -%}
{%- set recorded = icu_concepts.hours_since_entry('readings.recorded_at') -%}
select
    readings.stay_id,
    readings.measure,
    {{ icu_concepts.hours_since_entry('readings.charttime') }} as charted,
    {{ recorded }} as recorded,
    {{ icu_concepts.first_hour_knowing(recorded) }} as hour,
    {{ icu_concepts.exact_sum('readings.reading') }} / case when readings.measure = 'urine' then 1 else count(*) end as reading
from (
    {%- for step in steps %}
    select stay_id, charttime, recorded_at, measure, {{ icu_concepts.as_double('reading') }} as reading from {{ step }}
    {{ 'union all' if not loop.last }}
    {%- endfor %}
) as readings
inner join {{ stays }} as stays
    on readings.stay_id = stays.stay_id and readings.recorded_at <= greatest(stays.intime, stays.outtime)
    and readings.charttime >= {{ icu_concepts.add_hours('stays.intime', -icu_concepts.study_rules().look_back_hours) }}
where readings.reading is not null
group by readings.stay_id, readings.measure, readings.charttime, readings.recorded_at, stays.intime
{%- endmacro %}

{% macro first_hour_knowing(recorded) -%}
    cast(greatest(ceil({{ recorded }}), 0) as integer)
{%- endmacro %}

{# Ends a query: infusions in hours since entry, with the first whole `hour` that knows each. #}
{% macro infusions_in_hours(infusions, stays) -%}
select
    infusions.stay_id,
    infusions.drug,
    {{ icu_concepts.hours_since_entry('infusions.starttime') }} as started,
    {{ icu_concepts.hours_since_entry('infusions.endtime') }} as ended,
    {{ icu_concepts.first_hour_knowing(icu_concepts.hours_since_entry('infusions.recorded_at')) }} as hour,
    infusions.vaso_rate
from {{ infusions }} as infusions
inner join {{ stays }} as stays on infusions.stay_id = stays.stay_id
where infusions.endtime >= infusions.starttime and coalesce(infusions.vaso_rate >= 0, true)
{%- endmacro %}

{# Every whole hour from entry, which is hour 0, that a patient spends in the ICU. #}
{% macro study_clock() -%}
    select source, stay_id, cast(nth as integer) as hour, {{ icu_concepts.add_hours('intime', 'nth') }} as hour_end
    from (
        select *, {{ icu_concepts.each_integer(
            0, 'cast(greatest(floor(' ~ icu_concepts.hours_since_entry('stays.outtime') ~ '), 0) as integer)'
        ) }} as nth
        from {{ ref('study_bounds') }} as stays
    ) as hours
{%- endmacro %}
