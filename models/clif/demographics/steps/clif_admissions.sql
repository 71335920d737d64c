-- Each hospitalization under MIMIC-IV's names. The ids stay text; `admission_id` numbers them for the study tables.
select
    admissions.patient_id as subject_id,
    admissions.hospitalization_id as hadm_id,
    cast(row_number() over (order by admissions.hospitalization_id) as integer) as admission_id,
    admissions.admission_dttm as admittime,
    {{ unless_placeholder('admissions.discharge_dttm', 'admissions.admission_dttm') }} as dischtime,
    patients.gender,
    -- In years.
    case when admissions.age_at_admission between 0 and 125 then admissions.age_at_admission end as age,
    admissions.admission_type_category as admission_type,
    admissions.discharge_category
from {{ ref('stg_clif_hospitalization') }} as admissions
left join {{ ref('clif_patients') }} as patients on admissions.patient_id = patients.subject_id
