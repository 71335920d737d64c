-- Each hospital admission with its age, once for each of Charlson's conditions that it has a diagnosis code of.
with conditions as (
    -- Each `hadm_id` and `condition`, by Quan's codes in the seed diagnosis_codes. The primary diagnosis counts too.
    {{ coded_conditions('charlson') }}
)

select
    admissions.subject_id,
    admissions.hadm_id,
    age.age,
    age.hadm_id is not null as is_known_patient,
    true as are_conditions_known,
    conditions.condition
from {{ ref('stg_admissions') }} as admissions
left join {{ ref('age') }} as age on admissions.hadm_id = age.hadm_id
left join conditions on admissions.hadm_id = conditions.hadm_id
