-- Written by `make generate` from models/mimiciv/outcome/steps/icu_readmissions.sql. Edit that, not this.
-- Whether each ICU stay was followed by another in the same hospital admission, and after how many hours.
-- A stay that begins at the very time of exit counts too.
with next_stays as (
    select
        stays.stay_id,
        min({{ elapsed('hour', 'stays.outtime', 'later.intime') }}) as hours
    from {{ ref('eicu_admission_stays') }} as stays
    left join {{ ref('eicu_admission_stays') }} as later
        on stays.hadm_id = later.hadm_id and stays.stay_id <> later.stay_id and stays.outtime <= later.intime
    group by stays.stay_id
)

select
    stay_id,
    hours as icu_readmission_hours,
    case when hours is not null then 1 else 0 end as icu_readmission,
    -- The hours are compared at 4 decimals.
    case when {{ as_compared('hours') }} <= 48 then 1 else 0 end as icu_readmission_48h
from next_stays
