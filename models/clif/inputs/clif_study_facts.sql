-- What `study.stays` says of each stay of CLIF, which has no OASIS or APACHE.
with stays as (
    select * from {{ ref('clif_stays') }}
),

hospitals as (
    select
        hospital_id as source_hospital_id,
        cast(row_number() over (order by hospital_id) as integer) as hospital_id
    from (select distinct hospital_id from stays) as named
    where hospital_id is not null
),

kidneys as (
    select
        stays.stay_id,
        -- Copied by `make generate` from study_facts, step kidneys.
        -- The worst stage from ICU entry to exit, both included, of the times at which anything could be staged.
        -- A creatinine without a baseline cannot be.
        max(stages.aki_stage) filter (
            where stages.charttime between stays.intime and stays.outtime
            and coalesce(stages.creat_low_past_7day, stages.aki_stage_uo, stages.aki_stage_crrt) is not null
        ) as aki_stage
        -- End of the copy.
    from stays
    inner join {{ ref('clif_common_kdigo_stages') }} as stages on stays.stay_id = stages.stay_id
    group by stays.stay_id
),

motor_scores as (
    select
        days.stay_id,
        min(assessments.motor) as gcs_motor
    from {{ ref('clif_common_first_days') }} as days
    inner join {{ ref('clif_gcs_assessments') }} as assessments
        on days.stay_id = assessments.stay_id and assessments.charttime between days.window_start and days.window_end
    group by days.stay_id
),

scored as (
    select
        stay_id,
        -- Copied by `make generate` from study_facts, step scored.
        {{ as_double('gcs') }} as gcs,
        ventilated_pf_ratio is not null as sofa_saw_ventilation,
        coalesce(greatest(norepinephrine, epinephrine, dopamine) > 0, false) as sofa_saw_vasopressor
        -- End of the copy.
    from {{ ref('clif_common_first_day_sofa_values') }}
),

-- One culture that could not be judged leaves a hospitalization without an event unknown.
sepsis_events as (
    select
        hadm_id,
        case when max(ase) = 1 or count(ase) = count(*) then max(ase) end as ase
    from {{ ref('clif_common_adult_sepsis_event') }}
    group by hadm_id
)

select
    stays.stay_id,
    hospitals.hospital_id,
    admissions.age,
    admissions.gender,
    patients.race,
    weights.weight,
    charlson.charlson_comorbidity_index as charlson,
    -- An organ without data adds 0, but a hospital that records none of them has no score.
    case
        when feeds.has_vitals or feeds.has_labs or feeds.has_assessments or feeds.has_infusions or feeds.has_urine
            then sofa.sofa
    end as sofa,
    cast(null as integer) as oasis,
    scored.gcs,
    {{ as_double('motor_scores.gcs_motor') }} as gcs_motor,
    {{ elapsed('hour', 'stays.intime', 'sepsis.suspected_infection_time') }} as suspected_infection_hour,
    {{ elapsed('hour', 'stays.intime', 'shock.sepsis_time') }} as sepsis_hour,
    coalesce(shock.septic_shock, 0) as septic_shock,
    coalesce(shock.lactate_measured = 0, false) as lacks_lactate,
    kidneys.aki_stage,
    -- Only codes show it.
    case when chronic.stay_id is not null then 1 when coded.hadm_id is not null then 0 end as chronic_dialysis,
    coalesce(scored.sofa_saw_ventilation, false) as is_ventilation_noted,
    coalesce(scored.sofa_saw_vasopressor, false) as is_vasopressor_noted,
    outcomes.icu_mortality,
    outcomes.hospital_mortality,
    outcomes.mortality_28d,
    outcomes.mortality_90d,
    outcomes.icu_readmission,
    weights.weight as weight_for_bmi,
    case
        when sepsis_events.hadm_id is not null then sepsis_events.ase
        when dated.hadm_id is not null and feeds.has_cultures and drugs.has_antibiotics then 0
    end as adult_sepsis_event,
    cast(null as integer) as apache_iv,
    {{ as_double('null') }} as apache_iv_mortality,
    stays.hadm_id as source_admission_id,
    hospitals.source_hospital_id
from stays
inner join {{ ref('clif_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
inner join {{ ref('clif_feeds') }} as feeds on stays.hadm_id = feeds.hadm_id
inner join {{ ref('clif_antibiotic_feeds') }} as drugs on stays.hadm_id = drugs.hadm_id
left join hospitals on stays.hospital_id = hospitals.source_hospital_id
left join {{ ref('clif_patients') }} as patients on stays.subject_id = patients.subject_id
left join {{ ref('clif_admission_dates') }} as dated on stays.hadm_id = dated.hadm_id
left join sepsis_events on stays.hadm_id = sepsis_events.hadm_id
left join kidneys on stays.stay_id = kidneys.stay_id
left join motor_scores on stays.stay_id = motor_scores.stay_id
left join scored on stays.stay_id = scored.stay_id
left join {{ ref('clif_coded_admissions') }} as coded on stays.hadm_id = coded.hadm_id
left join {{ ref('clif_chronic_dialysis') }} as chronic on stays.stay_id = chronic.stay_id
left join {{ ref('clif_weight_readings') }} as weights
    on stays.stay_id = weights.stay_id and weights.weight_type = 'admit'
left join {{ ref('clif_charlson') }} as charlson on stays.hadm_id = charlson.hospitalization_id
left join {{ ref('clif_first_day_sofa') }} as sofa on stays.stay_id = sofa.stay_id
left join {{ ref('clif_sepsis3') }} as sepsis on stays.stay_id = sepsis.stay_id
left join {{ ref('clif_septic_shock') }} as shock on stays.stay_id = shock.stay_id
left join {{ ref('clif_outcomes') }} as outcomes on stays.stay_id = outcomes.stay_id
