-- Every reading that `hourly` may show, but for respiratory support and blood gases, with when it was recorded.
-- The labels and ranges are the concepts' own, in the seeds eicu_nursing_items and eicu_lab_items.
-- A row is recorded when it is entered or, if a laboratory result, revised; but never before its own time.
-- The monitors' unvalidated readings are left out.
with bedside as (
    {{ nursing_readings('pivoted_vital') }}
),

laboratory as (
    {{ eicu_lab_readings('pivoted_lab', options=['implausible_values', 'true_zeros']) }}
),

coma_chart as (
    {{ nursing_readings('pivoted_gcs') }}
),

components as (
    select
        patientunitstayid,
        chartoffset,
        greatest(chartoffset, entryoffset) as recorded_offset,
        measure,
        reading
    from coma_chart
),

-- An assessment as it stood each time that a part of it was recorded. Of repeats, the highest counts.
assessments as (
    select distinct
        patientunitstayid,
        chartoffset,
        recorded_offset,
        max(case when measure = 'total' then reading end) over so_far as total,
        max(case when measure = 'gcseyes' then reading end) over so_far as eyes,
        max(case when measure = 'gcsverbal' then reading end) over so_far as verbal,
        max(case when measure = 'gcsmotor' then reading end) over so_far as motor
    from components
    window so_far as (partition by patientunitstayid, chartoffset order by recorded_offset)
),

checked as (
    select
        *,
        -- Copied by `make generate` from eicu_pivoted_gcs, step checked: gcs.
        case when total > 2 and total < 16 then total end as gcs
        -- End of the copy.
    from assessments
),

at_offsets as (
    select
        patientunitstayid,
        chartoffset,
        greatest(chartoffset, entryoffset) as recorded_offset,
        case
            when measure = 'heartrate' then 'heart_rate'
            when measure in ('nibp_systolic', 'ibp_systolic') then 'sbp'
            when measure in ('nibp_diastolic', 'ibp_diastolic') then 'dbp'
            when measure in ('nibp_mean', 'ibp_mean') then 'mbp'
            when measure = 'respiratoryrate' then 'resp_rate'
            when measure in ('temperature', 'spo2') then measure
        end as measure,
        reading
    from bedside
    union all
    select
        patientunitstayid,
        labresultoffset as chartoffset,
        greatest(labresultoffset, labresultrevisedoffset) as recorded_offset,
        measure,
        reading
    from laboratory
    where
        measure in (
            'lactate', 'creatinine', 'bun', 'sodium', 'potassium', 'bicarbonate', 'glucose', 'bilirubin',
            'platelets', 'wbc', 'hemoglobin', 'inr'
        )
    union all
    -- The admission weight, if above 20 and up to 300 kg, counts as recorded at hospital admission.
    select
        patientunitstayid,
        chartoffset,
        chartoffset as recorded_offset,
        'weight' as measure,
        weight as reading
    from {{ ref('eicu_weights') }}
    where source_table = 'patient' and {{ is_plausible_weight('weight') }}
    union all
    -- The charted total, or else the sum of all three components.
    select
        patientunitstayid,
        chartoffset,
        recorded_offset,
        'gcs' as measure,
        coalesce(gcs, eyes + verbal + motor) as reading
    from checked
    union all
    select
        patientunitstayid,
        chartoffset,
        greatest(chartoffset, entryoffset) as recorded_offset,
        'urine' as measure,
        volume as reading
    from {{ ref('eicu_urine_entries') }}
    where kind <> 'unmeasured' and volume >= 0
),

readings as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        {{ at_offset('recorded_offset') }} as recorded_at,
        measure,
        reading
    from at_offsets
    where measure is not null
),

timed as (
    select
        readings.*,
        -- Copied by `make generate` from study_readings, step timed.
        {{ elapsed('hour', 'stays.intime', 'readings.charttime') }} as charted,
        {{ elapsed('hour', 'stays.intime', 'readings.recorded_at') }} as recorded,
        -- Charted at most 7 days before ICU entry, and recorded by ICU exit. Both ends are included.
        readings.charttime >= stays.intime - interval '168' hour
        and readings.recorded_at <= greatest(stays.intime, stays.outtime) as is_in_reach
        -- End of the copy.
    from readings
    inner join {{ ref('eicu_stays') }} as stays on readings.stay_id = stays.stay_id
),

merged as (
    select
        stay_id,
        measure,
        charted,
        recorded,
        -- Copied by `make generate` from study_readings, step merged.
        -- The first whole hour at or after the recording, and 0 for what was recorded before entry.
        cast(greatest(ceil(recorded), 0) as integer) as hour,
        -- Readings that were charted and recorded together are averaged. Volumes of urine are added.
        {{ exact_sum('reading') }} / case when measure = 'urine' then 1 else count(*) end as reading
        -- End of the copy.
    from timed
    where is_in_reach and reading is not null
    group by stay_id, measure, charted, recorded
)

select * from merged
