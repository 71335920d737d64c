-- Each stay's identifiers and bounds, for the study tables. Kidney injury is followed along the whole admission.
select
    stays.stay_id,
    cast(stays.subject_id as {{ text_type() }}) as patient_id,
    stays.hadm_id as admission_id,
    stays.hadm_id as timeline_id,
    stays.intime,
    stays.outtime,
    stays.window_end as first_day_end,
    least(admissions.admittime, stays.intime) as admittime,
    greatest(admissions.dischtime, stays.outtime) as dischtime,
    row_number() over (partition by stays.subject_id order by stays.intime, stays.stay_id) as nth_of_patient,
    row_number() over (
        partition by stays.subject_id, stays.hadm_id order by stays.intime, stays.stay_id
    ) as nth_of_admission
from {{ ref('first_days') }} as stays
left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
