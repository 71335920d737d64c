-- M4Bench's Charlson index. Unlike in the concept, a fractional age of exactly 50, 60, 70 or 80 takes the lower points.
with aged as (
    select
        concept.*,
        {% if option('age_precision') == 'fractional' %}
        -- The last whole age that was exceeded, so that each band includes its upper limit.
        ceil(age.age) - 1 as age
        {% else %}
        age.age
        {% endif %}
    from {{ ref('m4bench_charlson') }} as concept
    left join {{ ref('m4bench_age') }} as age on concept.hadm_id = age.hadm_id
),

scored as (
    select
        *,
        -- Copied by `make generate` from charlson, step scored: age_points.
        -- years
        case
            when age < 50 then 0
            when age < 60 then 1
            when age < 70 then 2
            when age < 80 then 3
            when age is not null then 4
        end as age_points
        -- End of the copy.
    from aged
),

rescored as (
    select
        *,
        -- An unknown age keeps the concept's points.
        coalesce(age_points, age_score) as reference_age_score
    from scored
)

select
    subject_id,
    hadm_id,
    reference_age_score as age_score,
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
    charlson_comorbidity_index - age_score + reference_age_score as charlson_comorbidity_index
from rescored
