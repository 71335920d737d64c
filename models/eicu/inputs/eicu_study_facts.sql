-- What `study.stays` says of each stay of eICU, which has no septic shock and no follow-up after discharge.
with stays as (
    select * from {{ ref('eicu_stays') }}
),

episodes as (
    {{ invasive_episodes(support_episodes()) }}
),

doses as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('startoffset') }} as starttime,
        {{ at_offset('endoffset') }} as endtime,
        norepinephrine_equivalent_dose as dose
    from {{ ref('eicu_norepinephrine_equivalent_dose') }}
),

support as (
    {{ organ_support('episodes', 'doses', 'stays') }}
),

stages as (
    select
        *,
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime
    from {{ ref('eicu_kdigo_stages') }}
),

kidneys as (
    {{ worst_kidney_stages('stages', 'stays') }}
)

select
    support.*,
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
    {% for interface, table in interfaces().items() %}
    {{ hospital_feeds(ref(table), 'stays.stay_id') }} as {{ interface }},
    {% endfor %}
    outcomes.icu_readmission
from stays
inner join support on stays.stay_id = support.stay_id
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
