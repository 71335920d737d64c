-- Baseline creatinine of each adult stay: measured where that is credible, else estimated by MDRD (KDIGO 2012).
with lowest as (
    select
        patientunitstayid,
        min(creatinine) as scr_min
    from {{ ref('eicu_pivoted_lab') }}
    where {{ is_baseline_time('chartoffset', 0) }}
    group by patientunitstayid
),

chronic_kidney_disease as (
    {{ known_conditions('creatinine_baseline') }}
),

adults as (
    select
        stays.stay_id as patientunitstayid,
        stays.gender,
        stays.age,
        lowest.scr_min,
        case when chronic_kidney_disease.patientunitstayid is null then 0 else 1 end as ckd,
        {{ mdrd_creatinine('stays.age', "stays.gender = 'F'") }} as mdrd_est
    from {{ ref('eicu_stays') }} as stays
    left join lowest on stays.stay_id = lowest.patientunitstayid
    left join chronic_kidney_disease on stays.stay_id = chronic_kidney_disease.patientunitstayid
    where stays.age >= {{ age_rules().adult_from }}
)

select
    *,
    {{ baseline_creatinine('scr_min', 'ckd = 1', 'mdrd_est') }} as scr_baseline,
    {{ condition_sources('adults.patientunitstayid') }}
from adults
