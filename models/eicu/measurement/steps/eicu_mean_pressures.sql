-- Mean arterial pressure: as nurses charted it or, in an hour in which they did not, the monitors' mean of that hour.
-- Monitor readings are unvalidated, so no single one of them is believed.
{% set valid = eicu_monitor_rules().mean_pressure %}

with nursing as (
    {{ nursing_readings('pivoted_vital') }}
),

charted as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        {{ exact_mean('reading') }} as mean_pressure
    from nursing
    where measure in ('ibp_mean', 'nibp_mean') and reading is not null
    group by patientunitstayid, chartoffset
),

monitors as (
    {% for table, column in [('vitalperiodic', 'systemicmean'), ('vitalaperiodic', 'noninvasivemean')] %}
    select
        patientunitstayid as stay_id,
        {{ at_offset('observationoffset') }} as charttime,
        {{ column }} as reading
    from {{ ref('stg_eicu_' ~ table) }}
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

monitored as (
    select
        stay_id,
        {{ hour_ending('charttime') }} as hour_end,
        max(charttime) as charttime,
        {{ exact_mean('reading') }} as mean_pressure
    from monitors
    where reading between {{ valid | join(' and ') }}
    group by stay_id, hour_end
)

select
    stay_id,
    charttime,
    mean_pressure
from charted
union all
select
    monitored.stay_id,
    monitored.charttime,
    monitored.mean_pressure
from monitored
left join charted on monitored.stay_id = charted.stay_id and monitored.hour_end = {{ hour_ending('charted.charttime') }}
where charted.stay_id is null
