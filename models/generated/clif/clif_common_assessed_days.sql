-- Written by `make generate` from models/mimiciv/organfailure/steps/assessed_days.sql. Edit that, not this.
-- What sedation scores and delirium screens show on each day of the ICU clock. Every RASS counts.
with times as (
    select
        stay_id,
        charttime,
        min(cast({{ rounded('rass', 0) }} as integer)) as rass_min,
        max(cast({{ rounded('rass', 0) }} as integer)) as rass_max,
        bool_or(is_positive) as is_positive
    from {{ ref('clif_delirium_assessments') }}
    group by stay_id, charttime
),

placed as (
    select
        times.stay_id,
        cast(greatest(ceil({{ elapsed('day', 'stays.intime', 'times.charttime') }}), 1) as integer) as icu_day,
        times.rass_min,
        times.rass_max,
        -- Nobody can be screened at a RASS of -4 or -5, so a screen of that time is ignored.
        case when times.rass_min <= -4 then null else times.is_positive end as is_positive
    from times
    inner join {{ ref('clif_stays') }} as stays on times.stay_id = stays.stay_id
    where times.charttime between stays.intime and stays.outtime
)

select
    days.subject_id,
    days.hadm_id,
    days.stay_id,
    days.icu_day,
    days.starttime,
    days.endtime,
    min(placed.rass_min) as rass_min,
    max(placed.rass_max) as rass_max,
    count(placed.is_positive) > 0 as is_screened,
    coalesce(bool_or(placed.is_positive), false) as has_positive_screen
from {{ ref('clif_common_icu_days') }} as days
left join placed on days.stay_id = placed.stay_id and days.icu_day = placed.icu_day
group by days.subject_id, days.hadm_id, days.stay_id, days.icu_day, days.starttime, days.endtime
