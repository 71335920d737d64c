-- What `study.stays` says of each stay of eICU, which has no Adult Sepsis Event and no follow-up after discharge.
with stays as (
    select * from {{ ref('eicu_stays') }}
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
    inner join {{ ref('eicu_common_kdigo_stages') }} as stages on stays.stay_id = stages.stay_id
    group by stays.stay_id
),

motor_scores as (
    select
        days.stay_id,
        min(assessments.gcsmotor) as gcs_motor
    from {{ ref('eicu_common_first_days') }} as days
    inner join {{ ref('eicu_gcs_assessments') }} as assessments
        on
            days.stay_id = assessments.patientunitstayid
            and {{ at_offset('assessments.chartoffset') }} between days.window_start and days.window_end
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
    from {{ ref('eicu_common_first_day_sofa_values') }}
),

-- The treatment list names a vasopressor, from the opening of the first day to exit.
listed as (
    select distinct days.stay_id
    from {{ ref('eicu_common_first_days') }} as days
    inner join {{ ref('eicu_pivoted_treatment_vasopressor') }} as notes
        on
            days.stay_id = notes.patientunitstayid
            and {{ at_offset('notes.chartoffset') }} between days.window_start and days.outtime
),

-- Only weights that the stay's others do not contradict.
weights as (
    select
        days.stay_id,
        max(case when recorded.source_table = 'patient' then recorded.weight end) as on_admission,
        {{ exact_mean('recorded.weight') }} as first_day_mean
    from {{ ref('eicu_common_first_days') }} as days
    inner join {{ ref('eicu_weights') }} as recorded on days.stay_id = recorded.patientunitstayid
    where
        {{ is_plausible_weight('recorded.weight') }} and not recorded.is_contradicted
        and (
            recorded.source_table = 'patient'
            or {{ at_offset('recorded.chartoffset') }} between days.window_start and days.window_end
        )
    group by days.stay_id
)

select
    stays.stay_id,
    stays.hospitalid as hospital_id,
    stays.age,
    stays.gender,
    patient.ethnicity as race,
    coalesce(weights.on_admission, weights.first_day_mean) as weight,
    charlson.charlson_comorbidity_index as charlson,
    sofa.sofa,
    oasis.oasis,
    scored.gcs,
    {{ as_double('motor_scores.gcs_motor') }} as gcs_motor,
    {{ as_double('sepsis.suspected_infection_offset') }} / 60 as suspected_infection_hour,
    {{ as_double('greatest(sepsis.suspected_infection_offset, sepsis.sofa_offset)') }} / 60 as sepsis_hour,
    coalesce(shock.septic_shock, 0) as septic_shock,
    coalesce(shock.lactate_measured = 0, false) as lacks_lactate,
    kidneys.aki_stage,
    case when chronic.stay_id is null then 0 else 1 end as chronic_dialysis,
    coalesce(scored.sofa_saw_ventilation or oasis.mechvent_score > 0, false) as is_ventilation_noted,
    coalesce(scored.sofa_saw_vasopressor or listed.stay_id is not null, false) as is_vasopressor_noted,
    outcomes.icu_mortality,
    outcomes.hospital_mortality,
    cast(null as integer) as mortality_28d,
    cast(null as integer) as mortality_90d,
    outcomes.icu_readmission,
    -- Without an admission weight, nothing shows whether a charted one is in kg or pounds.
    case
        when {{ is_plausible_weight('patient.admissionweight') }}
            then coalesce(weights.on_admission, weights.first_day_mean)
    end as weight_for_bmi,
    cast(null as integer) as adult_sepsis_event,
    apache.apache_score as apache_iv,
    apache.predicted_hospital_mortality as apache_iv_mortality,
    cast(patient.patienthealthsystemstayid as {{ text_type() }}) as source_admission_id,
    cast(stays.hospitalid as {{ text_type() }}) as source_hospital_id
from stays
inner join {{ ref('stg_eicu_patient') }} as patient on stays.stay_id = patient.patientunitstayid
left join kidneys on stays.stay_id = kidneys.stay_id
left join motor_scores on stays.stay_id = motor_scores.stay_id
left join scored on stays.stay_id = scored.stay_id
left join listed on stays.stay_id = listed.stay_id
left join weights on stays.stay_id = weights.stay_id
left join {{ ref('eicu_chronic_dialysis') }} as chronic on stays.stay_id = chronic.stay_id
left join {{ ref('eicu_charlson') }} as charlson on stays.stay_id = charlson.patientunitstayid
left join {{ ref('eicu_first_day_sofa') }} as sofa on stays.stay_id = sofa.patientunitstayid
left join {{ ref('eicu_oasis') }} as oasis on stays.stay_id = oasis.patientunitstayid
left join {{ ref('eicu_sepsis3') }} as sepsis on stays.stay_id = sepsis.patientunitstayid
left join {{ ref('eicu_septic_shock') }} as shock on stays.stay_id = shock.patientunitstayid
left join {{ ref('eicu_apache_iv') }} as apache on stays.stay_id = apache.patientunitstayid
left join {{ ref('eicu_outcomes') }} as outcomes on stays.stay_id = outcomes.patientunitstayid
