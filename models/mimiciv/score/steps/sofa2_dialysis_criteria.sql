-- The days on which SOFA-2's criteria for dialysis all hold at one time: an injured kidney, and a high potassium or a
-- severe acidosis. Potassium and bicarbonate are in mmol/L, creatinine in mg/dL, and the pH is arterial.

-- The laboratory's and the blood gases' results, each with its `measure` and, if it is valid, its `reading`.
with serum as (
    {{ lab_readings('chemistry', options=['alternate_items', 'implausible_values', 'results_as_text']) }}
),

gases as (
    {{ lab_readings('bg', options=['alternate_items', 'implausible_values', 'results_as_text']) }}
),

-- A haemolysed specimen says nothing of the patient's potassium.
potassiums as (
    select
        subject_id,
        charttime,
        reading,
        true as is_serum
    from serum
    where measure = 'potassium' and reading is not null and not coalesce(is_haemolysed, false)
    union all
    select
        subject_id,
        charttime,
        reading,
        false as is_serum
    from gases
    where measure = 'potassium' and reading is not null and not coalesce(is_haemolysed, false)
),

compared as (
    select
        *,
        min(reading) over (
            partition by subject_id order by charttime
            range between interval '1' hour preceding and interval '1' hour following
        ) as lowest_nearby
    from potassiums
),

results as (
    -- A potassium is contradicted by one within an hour that is more than 1 mmol/L lower, which takes its place.
    select
        subject_id,
        charttime,
        'potassium' as measure,
        case when {{ as_compared('reading - lowest_nearby') }} > 1 then lowest_nearby else reading end as reading
    from compared
    where is_serum
    union all
    select
        subject_id,
        charttime,
        measure,
        reading
    from serum
    where measure in ('creatinine', 'bicarbonate') and reading is not null
    union all
    select
        subject_id,
        charttime,
        'ph' as measure,
        ph as reading
    from {{ ref('bg') }}
    where specimen = 'ART.' and ph is not null
),

-- Of results that disagree at one time, the mildest counts. They are matched by patient.
moments as (
    select
        days.stay_id,
        days.icu_day,
        results.charttime,
        min(results.reading) filter (where results.measure = 'creatinine') as creatinine,
        min(results.reading) filter (where results.measure = 'potassium') as potassium,
        max(results.reading) filter (where results.measure = 'bicarbonate') as bicarbonate,
        max(results.reading) filter (where results.measure = 'ph') as ph
    from results
    inner join {{ ref('sofa2_days') }} as days
        on
            results.subject_id = days.subject_id
            and days.calendar_day = {{ day_of('results.charttime') }}
            and results.charttime between days.labs_from and days.endtime
    group by days.stay_id, days.icu_day, results.charttime
),

-- A result holds until its next measurement: creatinine for at most 24 hours, the others for 6 and only on their day.
held as (
    select
        stay_id,
        icu_day,
        charttime,
        case
            when count(creatinine) over last_day > 0 then {{ latest_known('creatinine', 'charttime', 'stay_id') }}
        end as creatinine,
        case
            when count(potassium) over last_hours > 0 then {{ latest_known('potassium', 'charttime', 'stay_id') }}
        end as potassium,
        case
            when count(bicarbonate) over last_hours > 0 then {{ latest_known('bicarbonate', 'charttime', 'stay_id') }}
        end as bicarbonate,
        case when count(ph) over last_hours > 0 then {{ latest_known('ph', 'charttime', 'stay_id') }} end as ph
    from moments
    window
        last_day as (
            partition by stay_id order by charttime range between interval '24' hour preceding and current row
        ),
        last_hours as (
            partition by stay_id, icu_day order by charttime range between interval '6' hour preceding and current row
        )
),

deranged as (
    select * from held
    where
        {{ as_compared('potassium') }} >= 6.0
        or ({{ as_compared('ph') }} <= 7.20 and {{ as_compared('bicarbonate') }} <= 12)
),

-- A urine rate holds over the period that it measures, and then until the next record, for at most 6 hours.
rates as (
    select
        *,
        least(
            lead(charttime) over (partition by stay_id order by charttime), charttime + interval '6' hour
        ) as holds_until
    from {{ ref('sofa2_urine_rates') }}
),

-- In mL/kg/h. The calendar day only makes the join fast.
oliguria as (
    select
        *,
        {{ each_day('start_6h', 'holds_until') }} as calendar_day
    from rates
    where urine_6h < 0.3
)

select distinct
    deranged.stay_id,
    deranged.icu_day,
    true as meets_dialysis_criteria
from deranged
left join oliguria
    on
        deranged.stay_id = oliguria.stay_id
        and {{ day_of('deranged.charttime') }} = oliguria.calendar_day
        and deranged.charttime > oliguria.start_6h and deranged.charttime < oliguria.holds_until
{% if option('sofa2_dialysis_criteria') == 'off' %}
where false
{% else %}
-- By default a high creatinine `or` little urine will do.
where
    {{ as_compared('deranged.creatinine') }} > 1.2
    {{ option('sofa2_dialysis_criteria') }} oliguria.stay_id is not null
{% endif %}
