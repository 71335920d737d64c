-- The monitors' mean arterial pressure of each hour. Their readings are unvalidated, so no single one is believed.
with monitors as (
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

select * from monitored
