-- Each hospitalization with its age, once for each of Charlson's conditions that it has a diagnosis code of.
with conditions as (
    -- Each `hadm_id` and `condition`, by Quan's codes in the seed diagnosis_codes. The primary diagnosis counts too.
    {{ coded_conditions('charlson', ref('clif_diagnosis_codes')) }}
)

select
    admissions.subject_id,
    admissions.hadm_id,
    admissions.age,
    admissions.age is not null as is_known_patient,
    coded.hadm_id is not null as are_conditions_known,
    conditions.condition
from {{ ref('clif_admissions') }} as admissions
left join {{ ref('clif_coded_admissions') }} as coded on admissions.hadm_id = coded.hadm_id
left join conditions on admissions.hadm_id = conditions.hadm_id
