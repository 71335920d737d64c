-- Every reading that `hourly` may show, but for respiratory support and blood gases, with when it was recorded.
-- The items and ranges are the concepts' own, in the seeds chart_items and lab_items. The rows come from staging,
-- because the concepts merge rows that were recorded at different times.
-- A row is recorded when it is stored, but never before its own time. Without a time of storage, when it is charted.
with bedside as (
    {{ chart_readings('vitalsign', options=['implausible_values', 'alternate_items']) }}
    union all
    {{ chart_readings('weight_durations', options=['alternate_items', 'implausible_values', 'weight_range']) }}
),

laboratory as (
    {{ lab_readings('chemistry', options=['alternate_items', 'implausible_values', 'results_as_text']) }}
    union all
    {{ lab_readings(
        'complete_blood_count', options=['alternate_items', 'implausible_values', 'results_as_text', 'true_zeros']
    ) }}
    union all
    {{ lab_readings('enzyme', options=['alternate_items', 'implausible_values', 'results_as_text']) }}
    union all
    {{ lab_readings('coagulation', options=['alternate_items', 'implausible_values', 'results_as_text']) }}
    union all
    {{ lab_readings('septic_shock', options=['alternate_items', 'results_as_text']) }}
),

coma_chart as (
    {{ chart_readings('gcs') }}
),

-- A component that is off its scale is unknown. A verbal score of 0 stands for one that a tube made untestable.
components as (
    select
        stay_id,
        charttime,
        greatest(charttime, storetime) as recorded_at,
        case when measure = 'eyes' and reading between 1 and 4 then reading end as eyes,
        case
            when measure = 'verbal' and value = 'No Response-ETT' then 0
            when measure = 'verbal' and reading between 1 and 5 then reading
        end as verbal,
        case when measure = 'motor' and reading between 1 and 6 then reading end as motor
    from coma_chart
),

-- An assessment as it stood each time that one of its components was recorded. Of repeats, the highest counts.
assessments as (
    select distinct
        stay_id,
        charttime,
        recorded_at,
        max(eyes) over so_far as eyes,
        max(verbal) over so_far as verbal,
        max(motor) over so_far as motor
    from components
    window so_far as (partition by stay_id, charttime order by recorded_at)
),

-- The admission weight in pounds mostly repeats the one in kg, so it serves only until that is recorded.
weights as (
    select
        *,
        greatest(charttime, storetime) as recorded_at,
        bool_or(measure = 'admit') over (partition by stay_id order by greatest(charttime, storetime)) as has_kilograms
    from bedside
    where measure in ('admit', 'admit_in_pounds', 'daily') and reading is not null
),

-- The step judged_urine says what could be believed when it was recorded. Any other entry still ends a collection.
urine as (
    select
        stay_id,
        charttime,
        recorded_at,
        case
            when was_believable then 'urine'
            when rejection in ('negative', 'implausible', 'not measured') then 'unknown_urine'
            else 'irrigation'
        end as measure,
        case when was_believable then volume else 0 end as reading
    from {{ ref('judged_urine') }}
    where recorded_at is not null
),

readings as (
    select
        stay_id,
        charttime,
        greatest(charttime, storetime) as recorded_at,
        measure,
        reading
    from bedside
    where measure in ('heart_rate', 'sbp', 'dbp', 'mbp', 'resp_rate', 'temperature', 'spo2')
    union all
    select
        stay_id,
        charttime,
        recorded_at,
        'weight' as measure,
        reading
    from weights
    where not (measure = 'admit_in_pounds' and has_kilograms)
    union all
    -- A result belongs to the patient, and so to each of the patient's stays that it is in reach of.
    select
        stays.stay_id,
        results.charttime,
        greatest(results.charttime, results.storetime) as recorded_at,
        case results.measure
            when 'bilirubin_total' then 'bilirubin'
            when 'platelet' then 'platelets'
            else results.measure
        end as measure,
        results.reading
    from laboratory as results
    inner join {{ ref('stays') }} as stays on results.subject_id = stays.subject_id
    where
        results.measure in (
            'lactate', 'creatinine', 'bun', 'sodium', 'potassium', 'bicarbonate', 'glucose', 'bilirubin_total',
            'platelet', 'wbc', 'hemoglobin', 'inr'
        )
    union all
    select
        stay_id,
        charttime,
        recorded_at,
        'gcs' as measure,
        -- A total needs all three components.
        {% if option('gcs_intubated') == 'normal' %}
        case when verbal = 0 then 15 else eyes + verbal + motor end as reading
        {% elif option('gcs_intubated') == 'verbal_1' %}
        case when verbal = 0 then eyes + 1 + motor else eyes + verbal + motor end as reading
        {% else %}
        -- The default: an intubated patient gets none, so the last one stays the latest.
        case when verbal > 0 then eyes + verbal + motor end as reading
        {% endif %}
    from assessments
    union all
    select * from urine
    union all
    -- The urine in a return of irrigant is known only once all that went in has been entered.
    select
        outputs.stay_id,
        outputs.charttime,
        greatest(outputs.charttime, outputs.storetime) as recorded_at,
        'unknown_urine' as measure,
        0 as reading
    from {{ ref('stg_outputevents') }} as outputs
    inner join {{ ref('output_items') }} as items on outputs.itemid = items.itemid
    where items.concept = 'urine_output' and items.measure = 'irrigant_out'
    union all
    select
        stay_id,
        starttime as charttime,
        recorded_at,
        'dialysis' as measure,
        1 as reading
    from {{ ref('dialysis_treatments') }}
    where therapy <> 'chronic'
    union all
    -- What an earlier stay recorded is known at entry.
    select
        chronic.stay_id,
        greatest(chronic.recorded_at, stays.intime) as charttime,
        greatest(chronic.recorded_at, stays.intime) as recorded_at,
        'chronic_dialysis' as measure,
        1 as reading
    from {{ ref('chronic_dialysis') }} as chronic
    inner join {{ ref('stays') }} as stays on chronic.stay_id = stays.stay_id
    where chronic.recorded_at is not null
),

timed as (
    select
        readings.*,
        {{ elapsed('hour', 'stays.intime', 'readings.charttime') }} as charted,
        {{ elapsed('hour', 'stays.intime', 'readings.recorded_at') }} as recorded,
        -- Charted at most 7 days before ICU entry, and recorded by ICU exit. Both ends are included.
        readings.charttime >= stays.intime - interval '168' hour
        and readings.recorded_at <= greatest(stays.intime, stays.outtime) as is_in_reach
    from readings
    inner join {{ ref('stays') }} as stays on readings.stay_id = stays.stay_id
),

merged as (
    select
        stay_id,
        measure,
        charted,
        recorded,
        -- The first whole hour at or after the recording, and 0 for what was recorded before entry.
        cast(greatest(ceil(recorded), 0) as integer) as hour,
        -- Readings that were charted and recorded together are averaged. Volumes of urine are added.
        {{ exact_sum('reading') }} / case when measure = 'urine' then 1 else count(*) end as reading
    from timed
    where is_in_reach and reading is not null
    group by stay_id, measure, charted, recorded
)

select * from merged
