-- Oxford Acute Severity of Illness Score (Johnson 2013). The bands are in macros/clinical/oasis.sql.
with surgical as (
    {{ surgical_stays() }}
),

inputs as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        age.age,
        {{ boundaries('minute', 'admissions.admittime', 'stays.intime') }} as preiculos,
        gcs.gcs_min as gcs,
        {{ extremes_of('vitals', ['heart_rate', 'mbp', 'resp_rate', 'temperature']) }},
        urine.urineoutput,
        case when {{ is_ventilated_on_first_day(ref('ventilation')) }} then 1 else 0 end as mechvent,
        case
            when {{ is_elective('admissions.admission_type') }} and surgical.stay_id is not null then 1
            when admissions.admission_type is not null then 0
        end as electivesurgery
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
    left join {{ ref('age') }} as age on stays.hadm_id = age.hadm_id
    left join {{ ref('first_day_gcs') }} as gcs on stays.stay_id = gcs.stay_id
    left join {{ ref('first_day_vitalsign') }} as vitals on stays.stay_id = vitals.stay_id
    left join {{ ref('first_day_urine_output') }} as urine on stays.stay_id = urine.stay_id
    left join surgical on stays.stay_id = surgical.stay_id
),

components as (
    select
        *,
        {{ component_points(oasis_bands()) }}
    from inputs
),

totals as (
    select
        *,
        {{ total_points(oasis_bands()) }} as oasis
    from components
)

select
    subject_id,
    hadm_id,
    stay_id,
    oasis,
    {{ oasis_mortality('oasis') }} as oasis_prob,
    age,
    age_score,
    preiculos,
    preiculos_score,
    gcs,
    gcs_score,
    {{ oasis_vital_sign('heart_rate_score', 'heart_rate') }} as heartrate,
    heart_rate_score,
    {{ oasis_vital_sign('mbp_score', 'mbp') }} as meanbp,
    mbp_score,
    {{ oasis_vital_sign('resp_rate_score', 'resp_rate') }} as resprate,
    resp_rate_score,
    {{ oasis_vital_sign('temp_score', 'temperature') }} as temp,
    temp_score,
    urineoutput,
    urineoutput_score,
    mechvent,
    mechvent_score,
    electivesurgery,
    electivesurgery_score
from totals
