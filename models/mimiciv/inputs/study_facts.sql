-- What `study.stays` says of each stay of MIMIC-IV, whose one hospital has every interface.
with stays as (
    select * from {{ ref('stg_icustays') }}
),

episodes as (
    {{ invasive_episodes(ref('ventilation')) }}
),

doses as (
    select
        stay_id,
        starttime,
        endtime,
        norepinephrine_equivalent_dose as dose
    from {{ ref('norepinephrine_equivalent_dose') }}
),

support as (
    {{ organ_support('episodes', 'doses', 'stays') }}
),

kidneys as (
    {{ worst_kidney_stages(ref('kdigo_stages'), 'stays') }}
)

select
    support.*,
    cast(null as integer) as hospital_id,
    detail.admission_age as age,
    detail.gender,
    detail.race,
    coalesce(weights.weight_admit, weights.weight) as weight,
    charlson.charlson_comorbidity_index as charlson,
    sofa.sofa,
    oasis.oasis,
    oasis.gcs,
    {{ hours_since_entry('sepsis.suspected_infection_time') }} as suspected_infection_hour,
    {{ hours_since_entry('shock.sepsis_time') }} as sepsis_hour,
    coalesce(shock.septic_shock, 0) as septic_shock,
    kidneys.aki_stage,
    outcomes.icu_mortality,
    outcomes.hospital_mortality,
    outcomes.mortality_28d,
    outcomes.mortality_90d,
    {% for interface in interfaces() %}
    1 as {{ interface }},
    {% endfor %}
    outcomes.icu_readmission
from stays
inner join support on stays.stay_id = support.stay_id
left join kidneys on stays.stay_id = kidneys.stay_id
left join {{ ref('icustay_detail') }} as detail on stays.stay_id = detail.stay_id
left join {{ ref('first_day_weight') }} as weights on stays.stay_id = weights.stay_id
left join {{ ref('charlson') }} as charlson on stays.hadm_id = charlson.hadm_id
left join {{ ref('first_day_sofa') }} as sofa on stays.stay_id = sofa.stay_id
left join {{ ref('oasis') }} as oasis on stays.stay_id = oasis.stay_id
left join {{ ref('sepsis3') }} as sepsis on stays.stay_id = sepsis.stay_id
left join {{ ref('septic_shock') }} as shock on stays.stay_id = shock.stay_id
left join {{ ref('outcomes') }} as outcomes on stays.stay_id = outcomes.stay_id
