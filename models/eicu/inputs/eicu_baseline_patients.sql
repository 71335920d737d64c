-- The patient's sex and age in each stay, and whether the past history or the problem list shows chronic kidney
-- disease. The entries that count are in the seeds eicu_conditions and diagnosis_codes.
with chronic_kidney_disease as (
    {{ known_conditions('creatinine_baseline') }}
)

select
    stays.hadm_id,
    stays.gender,
    stays.age,
    case when chronic_kidney_disease.patientunitstayid is null then 0 else 1 end as ckd
from {{ ref('eicu_stays') }} as stays
left join chronic_kidney_disease on stays.stay_id = chronic_kidney_disease.patientunitstayid
