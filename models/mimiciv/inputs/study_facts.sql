-- What `study.stays` says of each stay of MIMIC-IV.
with stays as (
    select * from {{ ref('stays') }}
),

kidneys as (
    select
        stays.stay_id,
        -- The worst stage from ICU entry to exit, both included, of the times at which anything could be staged.
        -- A creatinine without a baseline cannot be.
        max(stages.aki_stage) filter (
            where stages.charttime between stays.intime and stays.outtime
            and coalesce(stages.creat_low_past_7day, stages.aki_stage_uo, stages.aki_stage_crrt) is not null
        ) as aki_stage
    from stays
    inner join {{ ref('kdigo_stages') }} as stages on stays.stay_id = stages.stay_id
    group by stays.stay_id
),

motor_scores as (
    select
        days.stay_id,
        min(assessments.motor) as gcs_motor
    from {{ ref('first_days') }} as days
    inner join {{ ref('gcs_assessments') }} as assessments
        on days.stay_id = assessments.stay_id and assessments.charttime between days.window_start and days.window_end
    group by days.stay_id
),

scored as (
    select
        stay_id,
        {{ as_double('gcs') }} as gcs,
        ventilated_pf_ratio is not null as sofa_saw_ventilation,
        coalesce(greatest(norepinephrine, epinephrine, dopamine) > 0, false) as sofa_saw_vasopressor
    from {{ ref('first_day_sofa_values') }}
),

sepsis_events as (
    select distinct hadm_id from {{ ref('adult_sepsis_event') }}
    where ase = 1
)

select
    stays.stay_id,
    cast(null as integer) as hospital_id,
    detail.admission_age as age,
    detail.gender,
    detail.race,
    coalesce(weights.weight_admit, weights.weight) as weight,
    charlson.charlson_comorbidity_index as charlson,
    sofa.sofa,
    oasis.oasis,
    scored.gcs,
    {{ as_double('motor_scores.gcs_motor') }} as gcs_motor,
    {{ elapsed('hour', 'stays.intime', 'sepsis.suspected_infection_time') }} as suspected_infection_hour,
    {{ elapsed('hour', 'stays.intime', 'shock.sepsis_time') }} as sepsis_hour,
    coalesce(shock.septic_shock, 0) as septic_shock,
    coalesce(shock.lactate_measured = 0, false) as lacks_lactate,
    kidneys.aki_stage,
    case when chronic.stay_id is null then 0 else 1 end as chronic_dialysis,
    coalesce(scored.sofa_saw_ventilation or oasis.mechvent_score > 0, false) as is_ventilation_noted,
    coalesce(scored.sofa_saw_vasopressor, false) as is_vasopressor_noted,
    outcomes.icu_mortality,
    outcomes.hospital_mortality,
    outcomes.mortality_28d,
    outcomes.mortality_90d,
    outcomes.icu_readmission,
    coalesce(weights.weight_admit, weights.weight) as weight_for_bmi,
    case when sepsis_events.hadm_id is not null then 1 when dated.hadm_id is not null then 0 end as adult_sepsis_event,
    cast(null as integer) as apache_iv,
    {{ as_double('null') }} as apache_iv_mortality,
    cast(stays.hadm_id as {{ text_type() }}) as source_admission_id,
    cast(null as {{ text_type() }}) as source_hospital_id
from stays
left join {{ ref('admission_dates') }} as dated on stays.hadm_id = dated.hadm_id
left join sepsis_events on stays.hadm_id = sepsis_events.hadm_id
left join kidneys on stays.stay_id = kidneys.stay_id
left join motor_scores on stays.stay_id = motor_scores.stay_id
left join scored on stays.stay_id = scored.stay_id
left join {{ ref('chronic_dialysis') }} as chronic on stays.stay_id = chronic.stay_id
left join {{ ref('icustay_detail') }} as detail on stays.stay_id = detail.stay_id
left join {{ ref('first_day_weight') }} as weights on stays.stay_id = weights.stay_id
left join {{ ref('charlson') }} as charlson on stays.hadm_id = charlson.hadm_id
left join {{ ref('first_day_sofa') }} as sofa on stays.stay_id = sofa.stay_id
left join {{ ref('oasis') }} as oasis on stays.stay_id = oasis.stay_id
left join {{ ref('sepsis3') }} as sepsis on stays.stay_id = sepsis.stay_id
left join {{ ref('septic_shock') }} as shock on stays.stay_id = shock.stay_id
left join {{ ref('outcomes') }} as outcomes on stays.stay_id = outcomes.stay_id
