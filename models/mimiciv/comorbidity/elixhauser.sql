-- The 31 Elixhauser conditions of each admission (Elixhauser 1998), their count, and van Walraven's score (2009).
-- Every admission has a row, with 0 throughout if it has none of them.
with counted_diagnoses as (
    select * from {{ ref('stg_diagnoses_icd') }}
    {% if option('elixhauser_exclude_primary') == 'true' %}
    where seq_num is distinct from 1
    {% endif %}
),

conditions as (
    -- Each `hadm_id` and `condition`, once, by Quan's codes in the seed diagnosis_codes.
    {{ coded_conditions('elixhauser', 'counted_diagnoses', numeric=true) }}
),

weighted as (
    select
        hadm_id,
        condition,
        case condition
            when 'congestive_heart_failure' then 7
            when 'cardiac_arrhythmias' then 5
            when 'valvular_disease' then -1
            when 'pulmonary_circulation' then 4
            when 'peripheral_vascular' then 2
            when 'hypertension_uncomplicated' then 0
            when 'hypertension_complicated' then 0
            when 'paralysis' then 7
            when 'other_neurological' then 6
            when 'chronic_pulmonary' then 3
            when 'diabetes_uncomplicated' then 0
            when 'diabetes_complicated' then 0
            when 'hypothyroidism' then 0
            when 'renal_failure' then 5
            when 'liver_disease' then 11
            when 'peptic_ulcer' then 0
            when 'aids' then 0
            when 'lymphoma' then 9
            when 'metastatic_cancer' then 12
            when 'solid_tumor' then 4
            when 'rheumatoid_arthritis' then 0
            when 'coagulopathy' then 3
            when 'obesity' then -4
            when 'weight_loss' then 6
            when 'fluid_electrolyte' then 5
            when 'blood_loss_anemia' then -2
            when 'deficiency_anemia' then -2
            when 'alcohol_abuse' then 0
            when 'drug_abuse' then -7
            when 'psychoses' then 0
            when 'depression' then -3
        end as weight,
        case condition
            when 'hypertension_uncomplicated' then 'hypertension_complicated'
            when 'diabetes_uncomplicated' then 'diabetes_complicated'
            when 'solid_tumor' then 'metastatic_cancer'
        end as graver_form
    from conditions
),

totals as (
    select
        weighted.hadm_id,
        count(*) as condition_count,
        sum(weighted.weight) as total_weight
    from weighted
    {% if option('elixhauser_hierarchy') == 'true' %}
    -- The milder of a pair is neither counted nor weighed beside the graver, though both flags stay 1.
    left join conditions as graver on weighted.hadm_id = graver.hadm_id and weighted.graver_form = graver.condition
    where graver.condition is null
    {% endif %}
    group by weighted.hadm_id
),

flagged as (
    select
        admissions.subject_id,
        admissions.hadm_id,
        max(case when coded.condition = 'congestive_heart_failure' then 1 else 0 end) as congestive_heart_failure,
        max(case when coded.condition = 'cardiac_arrhythmias' then 1 else 0 end) as cardiac_arrhythmias,
        max(case when coded.condition = 'valvular_disease' then 1 else 0 end) as valvular_disease,
        max(case when coded.condition = 'pulmonary_circulation' then 1 else 0 end) as pulmonary_circulation,
        max(case when coded.condition = 'peripheral_vascular' then 1 else 0 end) as peripheral_vascular,
        max(case when coded.condition = 'hypertension_uncomplicated' then 1 else 0 end) as hypertension_uncomplicated,
        max(case when coded.condition = 'hypertension_complicated' then 1 else 0 end) as hypertension_complicated,
        max(case when coded.condition = 'paralysis' then 1 else 0 end) as paralysis,
        max(case when coded.condition = 'other_neurological' then 1 else 0 end) as other_neurological,
        max(case when coded.condition = 'chronic_pulmonary' then 1 else 0 end) as chronic_pulmonary,
        max(case when coded.condition = 'diabetes_uncomplicated' then 1 else 0 end) as diabetes_uncomplicated,
        max(case when coded.condition = 'diabetes_complicated' then 1 else 0 end) as diabetes_complicated,
        max(case when coded.condition = 'hypothyroidism' then 1 else 0 end) as hypothyroidism,
        max(case when coded.condition = 'renal_failure' then 1 else 0 end) as renal_failure,
        max(case when coded.condition = 'liver_disease' then 1 else 0 end) as liver_disease,
        max(case when coded.condition = 'peptic_ulcer' then 1 else 0 end) as peptic_ulcer,
        max(case when coded.condition = 'aids' then 1 else 0 end) as aids,
        max(case when coded.condition = 'lymphoma' then 1 else 0 end) as lymphoma,
        max(case when coded.condition = 'metastatic_cancer' then 1 else 0 end) as metastatic_cancer,
        max(case when coded.condition = 'solid_tumor' then 1 else 0 end) as solid_tumor,
        max(case when coded.condition = 'rheumatoid_arthritis' then 1 else 0 end) as rheumatoid_arthritis,
        max(case when coded.condition = 'coagulopathy' then 1 else 0 end) as coagulopathy,
        max(case when coded.condition = 'obesity' then 1 else 0 end) as obesity,
        max(case when coded.condition = 'weight_loss' then 1 else 0 end) as weight_loss,
        max(case when coded.condition = 'fluid_electrolyte' then 1 else 0 end) as fluid_electrolyte,
        max(case when coded.condition = 'blood_loss_anemia' then 1 else 0 end) as blood_loss_anemia,
        max(case when coded.condition = 'deficiency_anemia' then 1 else 0 end) as deficiency_anemia,
        max(case when coded.condition = 'alcohol_abuse' then 1 else 0 end) as alcohol_abuse,
        max(case when coded.condition = 'drug_abuse' then 1 else 0 end) as drug_abuse,
        max(case when coded.condition = 'psychoses' then 1 else 0 end) as psychoses,
        max(case when coded.condition = 'depression' then 1 else 0 end) as depression
    from {{ ref('stg_admissions') }} as admissions
    left join conditions as coded on admissions.hadm_id = coded.hadm_id
    group by admissions.subject_id, admissions.hadm_id
)

select
    flagged.*,
    cast(coalesce(totals.condition_count, 0) as integer) as elixhauser_count,
    cast(coalesce(totals.total_weight, 0) as integer) as van_walraven_score
from flagged
left join totals on flagged.hadm_id = totals.hadm_id
