-- What `study.stays` says of each stay of eICU, which has no septic shock and no follow-up after discharge.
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
)

select
    stays.stay_id,
    stays.hospitalid as hospital_id,
    stays.age,
    stays.gender,
    patient.ethnicity as race,
    weights.weight,
    charlson.charlson_comorbidity_index as charlson,
    sofa.sofa,
    oasis.oasis,
    case when gcs.gcs_measured = 1 then {{ as_double('gcs.gcs_min') }} end as gcs,
    {{ as_double('sepsis.suspected_infection_offset') }} / 60 as suspected_infection_hour,
    {{ as_double('greatest(sepsis.suspected_infection_offset, sepsis.sofa_offset)') }} / 60 as sepsis_hour,
    cast(null as integer) as septic_shock,
    kidneys.aki_stage,
    outcomes.icu_mortality,
    outcomes.hospital_mortality,
    cast(null as integer) as mortality_28d,
    cast(null as integer) as mortality_90d,
    outcomes.icu_readmission,
    -- 1 if the table has a row of any stay in this stay's hospital, and otherwise 0.
    {{ hospital_feeds(ref('stg_eicu_infusiondrug'), 'stays.stay_id') }} as hospital_charts_infusions,
    {{ hospital_feeds(ref('stg_eicu_nursecharting'), 'stays.stay_id') }} as hospital_charts_nursing,
    {{ hospital_feeds(ref('eicu_urine_entries'), 'stays.stay_id') }} as hospital_charts_urine,
    {{ hospital_feeds(ref('stg_eicu_medication'), 'stays.stay_id') }} as hospital_charts_medications,
    {{ hospital_feeds(ref('stg_eicu_respiratorycharting'), 'stays.stay_id') }} as hospital_charts_ventilation,
    {{ hospital_feeds(ref('stg_eicu_microlab'), 'stays.stay_id') }} as hospital_reports_cultures
from stays
inner join {{ ref('stg_eicu_patient') }} as patient on stays.stay_id = patient.patientunitstayid
left join kidneys on stays.stay_id = kidneys.stay_id
left join {{ ref('eicu_weights') }} as weights
    on stays.stay_id = weights.patientunitstayid and weights.source_table = 'patient'
left join {{ ref('eicu_charlson') }} as charlson on stays.stay_id = charlson.patientunitstayid
left join {{ ref('eicu_first_day_sofa') }} as sofa on stays.stay_id = sofa.patientunitstayid
left join {{ ref('eicu_oasis') }} as oasis on stays.stay_id = oasis.patientunitstayid
left join {{ ref('eicu_first_day_gcs') }} as gcs on stays.stay_id = gcs.patientunitstayid
left join {{ ref('eicu_sepsis3') }} as sepsis on stays.stay_id = sepsis.patientunitstayid
left join {{ ref('eicu_outcomes') }} as outcomes on stays.stay_id = outcomes.patientunitstayid
