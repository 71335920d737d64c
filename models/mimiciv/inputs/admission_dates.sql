-- The calendar dates of each hospital admission, from arrival in the emergency department, and how it ended.
-- The codes of end-stage kidney disease are in the seed diagnosis_codes.
with kidney_failure as (
    {{ coded_conditions('adult_sepsis_event', numeric=true) }}
),

ended as (
    select
        admissions.*,
        -- Copied by `make generate` from admission_ends, step ended: died_in_hospital.
        admissions.hospital_expire_flag = 1 or admissions.deathtime is not null as died_in_hospital
        -- End of the copy.
    from {{ ref('stg_admissions') }} as admissions
)

select
    ended.subject_id,
    ended.hadm_id,
    {{ day_of('least(ended.edregtime, ended.admittime)') }} as first_day,
    {{ day_of('ended.admittime') }} as admission_day,
    {{ day_of('ended.dischtime') }} as last_day,
    coalesce(ended.died_in_hospital or ended.discharge_location in ('DIED', 'HOSPICE', 'ACUTE HOSPITAL'), false)
        as ends_early,
    kidney_failure.hadm_id is not null as has_end_stage_kidney_disease,
    true as records_antimicrobials,
    true as records_infusions,
    true as records_ventilation,
    true as records_results
from ended
left join kidney_failure on ended.hadm_id = kidney_failure.hadm_id
where ended.admittime is not null and ended.dischtime is not null
