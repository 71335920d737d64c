-- Mean arterial pressure: as nurses charted it or, in an hour in which they did not, the monitors' mean of that hour.
-- Monitor readings are unvalidated, so no single one of them is believed.

-- Each vital sign that nurses charted, with a `reading` if it is valid.
with nursing as (
    {{ nursing_readings('pivoted_vital') }}
),

-- Arterial line and cuff at one time are averaged.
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
    select
        patientunitstayid as stay_id,
        {{ at_offset('observationoffset') }} as charttime,
        systemicmean as reading
    from {{ ref('stg_eicu_vitalperiodic') }}
    union all
    select
        patientunitstayid as stay_id,
        {{ at_offset('observationoffset') }} as charttime,
        noninvasivemean as reading
    from {{ ref('stg_eicu_vitalaperiodic') }}
),

-- An hour includes its end, and its mean is timed at its last reading. Outside 20 to 250 mmHg, which are this
-- project's own limits, a reading is taken for an artefact.
monitored as (
    select
        stay_id,
        {{ hour_ending('charttime') }} as hour_end,
        max(charttime) as charttime,
        {{ exact_mean('reading') }} as mean_pressure
    from monitors
    where reading between 20 and 250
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
