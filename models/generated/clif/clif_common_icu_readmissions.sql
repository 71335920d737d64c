-- Written by `make generate` from models/mimiciv/outcome/steps/icu_readmissions.sql. Edit that, not this.
-- Whether the patient, after leaving each stay, spent time outside an ICU and then returned to one in the same
-- hospital admission. A move from one ICU straight to another is no return, nor is a move to a step-down unit.
with icu_stays as (
    select
        *,
        max(outtime) over (
            partition by hadm_id order by intime, outtime nulls last, stay_id
            rows between unbounded preceding and 1 preceding
        ) as last_icu_exit
    from {{ ref('clif_admission_stays') }}
    where is_icu and intime is not null
),

icu_returns as (
    select * from icu_stays
    where intime > last_icu_exit and not is_direct_transfer
),

-- The hours count from leaving this stay, or the last ICU that the patient was moved on to.
next_returns as (
    select
        stays.stay_id,
        {{ elapsed('hour', 'greatest(stays.outtime, later.last_icu_exit)', 'later.intime') }} as hours,
        row_number() over (partition by stays.stay_id order by later.intime, later.stay_id) as nth
    from {{ ref('clif_admission_stays') }} as stays
    inner join icu_returns as later on stays.hadm_id = later.hadm_id and stays.outtime < later.intime
),

-- A stay without a time of entry may have been a return.
admissions as (
    select
        hadm_id,
        bool_or(is_icu and intime is null) as has_undated_stay
    from {{ ref('clif_admission_stays') }}
    group by hadm_id
),

followed as (
    select
        stays.stay_id,
        next_returns.hours,
        stays.outtime is not null and not admissions.has_undated_stay as is_followed
    from {{ ref('clif_admission_stays') }} as stays
    left join admissions on stays.hadm_id = admissions.hadm_id
    left join next_returns on stays.stay_id = next_returns.stay_id and next_returns.nth = 1
)

select
    stay_id,
    hours as icu_readmission_hours,
    case when hours is not null then 1 when is_followed then 0 end as icu_readmission,
    -- The hours are compared at 4 decimals.
    case
        when {{ as_compared('hours') }} <= 48 then 1
        when hours is not null or is_followed then 0
    end as icu_readmission_48h
from followed
