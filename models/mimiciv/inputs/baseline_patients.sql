-- The patient's sex and age in each hospital admission, and whether its own discharge diagnoses include chronic
-- kidney disease. The codes are in the seed diagnosis_codes.
with chronic_kidney_disease as (
    {{ coded_conditions('creatinine_baseline') }}
)

select
    age.hadm_id,
    patients.gender,
    age.age,
    case when chronic_kidney_disease.hadm_id is null then 0 else 1 end as ckd
from {{ ref('age') }} as age
inner join {{ ref('stg_patients') }} as patients on age.subject_id = patients.subject_id
left join chronic_kidney_disease on age.hadm_id = chronic_kidney_disease.hadm_id
