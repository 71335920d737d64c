-- The worst laboratory results of each day of SOFA-2, rounded to 4 decimals. They are matched by patient.
with results as (
    select
        subject_id,
        charttime,
        'bilirubin' as measure,
        bilirubin_total as reading
    from {{ ref('enzyme') }}
    union all
    select
        subject_id,
        charttime,
        'platelets' as measure,
        platelet as reading
    from {{ ref('complete_blood_count') }}
    union all
    select
        subject_id,
        charttime,
        'creatinine' as measure,
        creatinine as reading
    from {{ ref('chemistry') }}
),

placed as (
    select
        days.stay_id,
        days.icu_day,
        results.measure,
        results.reading
    from results
    inner join {{ ref('sofa2_days') }} as days
        on
            results.subject_id = days.subject_id
            and days.calendar_day = {{ day_of('results.charttime') }}
            and results.charttime between days.labs_from and days.endtime
    where results.reading is not null
),

worst as (
    select
        stay_id,
        icu_day,
        max(reading) filter (where measure = 'bilirubin') as bilirubin,
        min(reading) filter (where measure = 'platelets') as platelets,
        max(reading) filter (where measure = 'creatinine') as creatinine
    from placed
    group by stay_id, icu_day
)

select
    stay_id,
    icu_day,
    {{ as_compared('bilirubin') }} as bilirubin,
    {{ as_compared('platelets') }} as platelets,
    {{ as_compared('creatinine') }} as creatinine
from worst
