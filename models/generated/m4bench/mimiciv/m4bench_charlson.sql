-- Written by `make generate` from models/mimiciv/comorbidity/charlson.sql. Edit that, not this.
-- The age-adjusted Charlson Comorbidity Index of each admission (Charlson 1987; the points for age, Charlson 1994).
with evidence as (
    select
        *,
        case when are_conditions_known then 0 end as no_sign
    from {{ ref('m4bench_charlson_evidence') }}
),

flagged as (
    -- 1 if the admission has any record of the condition, and otherwise 0. NULL where its conditions are unknown.
    select
        subject_id,
        hadm_id,
        age,
        is_known_patient,
        max(case when condition = 'myocardial_infarct' then 1 else no_sign end) as myocardial_infarct,
        max(case when condition = 'congestive_heart_failure' then 1 else no_sign end) as congestive_heart_failure,
        max(case when condition = 'peripheral_vascular_disease' then 1 else no_sign end) as peripheral_vascular_disease,
        max(case when condition = 'cerebrovascular_disease' then 1 else no_sign end) as cerebrovascular_disease,
        max(case when condition = 'dementia' then 1 else no_sign end) as dementia,
        max(case when condition = 'chronic_pulmonary_disease' then 1 else no_sign end) as chronic_pulmonary_disease,
        max(case when condition = 'rheumatic_disease' then 1 else no_sign end) as rheumatic_disease,
        max(case when condition = 'peptic_ulcer_disease' then 1 else no_sign end) as peptic_ulcer_disease,
        max(case when condition = 'mild_liver_disease' then 1 else no_sign end) as mild_liver_disease,
        max(case when condition = 'diabetes_without_cc' then 1 else no_sign end) as diabetes_without_cc,
        max(case when condition = 'diabetes_with_cc' then 1 else no_sign end) as diabetes_with_cc,
        max(case when condition = 'paraplegia' then 1 else no_sign end) as paraplegia,
        max(case when condition = 'renal_disease' then 1 else no_sign end) as renal_disease,
        max(case when condition = 'malignant_cancer' then 1 else no_sign end) as malignant_cancer,
        max(case when condition = 'severe_liver_disease' then 1 else no_sign end) as severe_liver_disease,
        max(case when condition = 'metastatic_solid_tumor' then 1 else no_sign end) as metastatic_solid_tumor,
        max(case when condition = 'aids' then 1 else no_sign end) as aids
    from evidence
    group by subject_id, hadm_id, age, is_known_patient
),

scored as (
    select
        *,
        -- years
        case
            when age < 50 then 0
            when age < 60 then 1
            when age < 70 then 2
            when age < 80 then 3
            when age is not null then 4
        end as age_points
    from flagged
),

weighted as (
    select
        *,
        -- Without an age there is no index.
        {{ quirk_unknown_values__age('age_points') }} as age_score,
        -- Each condition by its weight. The milder of a pair adds nothing beside the graver, though both flags stay 1.
        myocardial_infarct * 1
        + congestive_heart_failure * 1
        + peripheral_vascular_disease * 1
        + cerebrovascular_disease * 1
        + dementia * 1
        + chronic_pulmonary_disease * 1
        + rheumatic_disease * 1
        + peptic_ulcer_disease * 1
        + mild_liver_disease * 1 * (1 - severe_liver_disease)
        + diabetes_without_cc * 1 * (1 - diabetes_with_cc)
        + diabetes_with_cc * 2
        + paraplegia * 2
        + renal_disease * 2
        + malignant_cancer * 2 * (1 - metastatic_solid_tumor)
        + severe_liver_disease * 3
        + metastatic_solid_tumor * 6
        + aids * 6 as condition_points
    from scored
)

select
    subject_id,
    hadm_id,
    age_score,
    myocardial_infarct,
    congestive_heart_failure,
    peripheral_vascular_disease,
    cerebrovascular_disease,
    dementia,
    chronic_pulmonary_disease,
    rheumatic_disease,
    peptic_ulcer_disease,
    mild_liver_disease,
    diabetes_without_cc,
    diabetes_with_cc,
    paraplegia,
    renal_disease,
    malignant_cancer,
    severe_liver_disease,
    metastatic_solid_tumor,
    aids,
    age_score + condition_points as charlson_comorbidity_index
from weighted
