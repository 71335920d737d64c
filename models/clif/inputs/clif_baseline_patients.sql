-- The patient's sex and age in each hospitalization, and whether its own diagnoses include chronic kidney disease.
-- The codes are in the seed diagnosis_codes. Without any code that is unknown.
with chronic_kidney_disease as (
    {{ coded_conditions('creatinine_baseline', ref('clif_diagnosis_codes')) }}
)

select
    admissions.hadm_id,
    admissions.gender,
    admissions.age,
    case when chronic_kidney_disease.hadm_id is not null then 1 when coded.hadm_id is not null then 0 end as ckd
from {{ ref('clif_admissions') }} as admissions
left join {{ ref('clif_coded_admissions') }} as coded on admissions.hadm_id = coded.hadm_id
left join chronic_kidney_disease on admissions.hadm_id = chronic_kidney_disease.hadm_id
