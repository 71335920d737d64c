-- How and when each hospital admission ended. Without a time of death, that of discharge stands in.
with ended as (
    select
        admissions.*,
        admissions.hospital_expire_flag = 1 or admissions.deathtime is not null as died_in_hospital
    from {{ ref('stg_admissions') }} as admissions
)

select
    subject_id,
    hadm_id,
    admittime,
    dischtime,
    -- Copied by `make generate` from admission_kinds, step admissions: is_planned.
    -- NULL without a type.
    admission_type in ('ELECTIVE', 'SURGICAL SAME DAY ADMISSION') as is_planned,
    -- End of the copy.
    died_in_hospital,
    coalesce(deathtime, dischtime) as endtime
from ended
