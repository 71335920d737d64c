-- The age-adjusted Charlson index of each stay (Charlson 1987, 1994): the rule in `charlson`, over the conditions in
-- eicu_charlson_evidence.
select
    charlson.hadm_id as patientunitstayid,
    charlson.age_score,
    charlson.myocardial_infarct,
    charlson.congestive_heart_failure,
    charlson.peripheral_vascular_disease,
    charlson.cerebrovascular_disease,
    charlson.dementia,
    charlson.chronic_pulmonary_disease,
    charlson.rheumatic_disease,
    charlson.peptic_ulcer_disease,
    charlson.mild_liver_disease,
    charlson.diabetes_without_cc,
    charlson.diabetes_with_cc,
    charlson.paraplegia,
    charlson.renal_disease,
    charlson.malignant_cancer,
    charlson.severe_liver_disease,
    charlson.metastatic_solid_tumor,
    charlson.aids,
    charlson.charlson_comorbidity_index,
    -- history_recorded and diagnoses_recorded: 1 if a past history was obtained, or a problem has a code; otherwise 0.
    {{ condition_sources('charlson.hadm_id') }}
from {{ ref('eicu_common_charlson') }} as charlson
