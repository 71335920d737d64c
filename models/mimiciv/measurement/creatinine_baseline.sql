-- Baseline creatinine of each adult admission: measured where that is credible, else estimated by MDRD (KDIGO 2012).
with results as (
    {{ creatinines_for_baseline(ref('chemistry')) }}
),

lowest as (
    select
        hadm_id,
        min(creatinine) as scr_min
    from results
    group by hadm_id
),

chronic_kidney_disease as (
    {{ coded_conditions('creatinine_baseline') }}
),

adults as (
    select
        age.hadm_id,
        patients.gender,
        age.age,
        lowest.scr_min,
        case when chronic_kidney_disease.hadm_id is null then 0 else 1 end as ckd,
        {{ mdrd_creatinine('age.age', "patients.gender = 'F'") }} as mdrd_est
    from {{ ref('age') }} as age
    inner join {{ ref('stg_patients') }} as patients on age.subject_id = patients.subject_id
    left join lowest on age.hadm_id = lowest.hadm_id
    left join chronic_kidney_disease on age.hadm_id = chronic_kidney_disease.hadm_id
    where age.age >= {{ age_rules().adult_from }}
)

select
    *,
    {{ baseline_creatinine('scr_min', 'ckd = 1', 'mdrd_est') }} as scr_baseline
from adults
