-- Every reading that `hourly` may show, but for respiratory support and blood gases, with when it was recorded.
-- The labels and ranges are the concepts' own, in the seeds eicu_nursing_items and eicu_lab_items.
-- A row is recorded when it is entered or, if a laboratory result, revised; but never before its own time.
with bedside as (
    {{ nursing_readings('pivoted_vital', options=['results_as_text']) }}
),

laboratory as (
    {{ eicu_lab_readings('pivoted_lab', options=['implausible_values', 'results_as_text', 'true_zeros']) }}
),

-- An assessment as it stood each time that a part of it was recorded. Of repeats, the lowest counts.
assessments as (
    select distinct
        patientunitstayid,
        chartoffset,
        source,
        greatest(chartoffset, entryoffset) as recorded_offset,
        min(case when measure = 'total' then reading end) over so_far as charted_total,
        min(case when measure = 'gcseyes' then reading end) over so_far as gcseyes,
        min(case when measure = 'gcsverbal' then reading end) over so_far as gcsverbal,
        min(case when measure = 'gcsmotor' then reading end) over so_far as gcsmotor,
        bool_or(measure = 'untestable') over so_far as is_untestable
    from {{ ref('eicu_gcs_entries') }}
    window so_far as (partition by patientunitstayid, chartoffset, source order by greatest(chartoffset, entryoffset))
),

totals as (
    select
        *,
        -- Copied by `make generate` from eicu_gcs_assessments, step totals: gcs.
        -- A charted total goes first, even where the components do not add up to it.
        case when not is_untestable then coalesce(charted_total, gcsmotor + gcsverbal + gcseyes) end as gcs
        -- End of the copy.
    from assessments
),

-- The fluid chart gives a weight in both units: the one in pounds serves only until that in kg is recorded.
weights as (
    select
        *,
        max(case when source_table = 'patient' then weight end) over (partition by patientunitstayid) as on_admission,
        bool_or(not in_pounds) over (
            partition by patientunitstayid, source_table, chartoffset order by greatest(chartoffset, entryoffset)
        ) as has_kilograms
    from {{ ref('eicu_weight_entries') }}
    where {{ is_plausible_weight('weight') }}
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
    -- The admission weight is known at entry. It is dated at hospital admission, but at most 7 days earlier.
    select
        patientunitstayid,
        greatest(least(chartoffset, 0), -7 * 1440) as chartoffset,
        0 as recorded_offset,
        'weight' as measure,
        weight as reading
    from weights
    where source_table = 'patient'
    union all
    -- A weight that is far from the admission's is taken for one in the wrong unit, as in `eicu_weights`.
    select
        patientunitstayid,
        chartoffset,
        greatest(chartoffset, entryoffset) as recorded_offset,
        'weight' as measure,
        weight as reading
    from weights
    where
        source_table <> 'patient' and not (in_pounds and has_kilograms)
        and coalesce(greatest(weight / on_admission, on_admission / weight) <= 1.5, true)
    union all
    -- Of a nurse's total and an examination's at one time, the lower counts.
    select
        patientunitstayid,
        chartoffset,
        recorded_offset,
        'gcs' as measure,
        min(gcs) as reading
    from totals
    group by patientunitstayid, chartoffset, recorded_offset
),

nursed as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        {{ at_offset('recorded_offset') }} as recorded_at,
        measure,
        reading
    from at_offsets
    where measure is not null and reading is not null
),

-- The hours whose mean pressure a nurse had entered by their end.
pressure_hours as (
    select distinct
        stay_id,
        {{ hour_ending('charttime') }} as hour_end
    from nursed
    where measure = 'mbp' and recorded_at <= {{ hour_ending('charttime') }}
),

urine as (
    select
        -- Copied by `make generate` from study_readings, step urine: stay_id, charttime, recorded_at, measure, reading.
        stay_id,
        charttime,
        recorded_at,
        case
            when was_believable then 'urine'
            when rejection in ('negative', 'implausible', 'not measured') then 'unknown_urine'
            else 'irrigation'
        end as measure,
        case when was_believable then volume else 0 end as reading
        -- End of the copy.
    from {{ ref('eicu_common_judged_urine') }}
),

readings as (
    select * from nursed
    union all
    -- In any other hour the monitors' mean serves, as in `sofa`.
    select
        monitored.stay_id,
        monitored.charttime,
        monitored.hour_end as recorded_at,
        'mbp' as measure,
        monitored.mean_pressure as reading
    from {{ ref('eicu_monitored_pressures') }} as monitored
    left join pressure_hours
        on monitored.stay_id = pressure_hours.stay_id and monitored.hour_end = pressure_hours.hour_end
    where pressure_hours.stay_id is null
    union all
    select * from urine
    union all
    select
        stay_id,
        charttime,
        recorded_at,
        'dialysis' as measure,
        1 as reading
    from {{ ref('eicu_dialysis_signs') }}
    union all
    select
        stay_id,
        greatest(recorded_at, {{ unit_admission() }}) as charttime,
        greatest(recorded_at, {{ unit_admission() }}) as recorded_at,
        'chronic_dialysis' as measure,
        1 as reading
    from {{ ref('eicu_chronic_dialysis') }}
    where recorded_at is not null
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
