-- The calendar dates of each hospital admission, from arrival in the emergency department, and how it ended.
-- The codes of end-stage kidney disease are in the seed diagnosis_codes.
with kidney_failure as (
    {{ coded_conditions('adult_sepsis_event', numeric=true) }}
),

ended as (
    select
        admissions.*,
        -- Copied by `make generate` from outcomes, step facts: died_in_hospital.
        admissions.hospital_expire_flag = 1 or admissions.deathtime is not null as died_in_hospital
        -- End of the copy.
    from {{ ref('stg_admissions') }} as admissions
)

select
    subject_id,
    hadm_id,
    {{ day_of('least(edregtime, admittime)') }} as first_day,
    {{ day_of('admittime') }} as admission_day,
    {{ day_of('dischtime') }} as last_day,
    coalesce(died_in_hospital or discharge_location in ('DIED', 'HOSPICE', 'ACUTE HOSPITAL'), false) as ends_early,
    hadm_id in (select coded.hadm_id from kidney_failure as coded where coded.hadm_id is not null)
        as has_end_stage_kidney_disease
from ended
where admittime is not null and dischtime is not null
