-- The patient, admission and stay of each ICU stay. Admissions are ranked among those that have an ICU stay.
with described as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        stays.intime,
        stays.outtime,
        patients.gender,
        patients.dod,
        admissions.admittime,
        admissions.dischtime,
        admissions.race,
        admissions.hospital_expire_flag,
        -- Copied by `make generate` from age, step aged: age_in_years.
        patients.anchor_age + {{ quirk_age_precision('extract(year from admittime) - anchor_year') }} as age_in_years,
        -- End of the copy.
        -- Hospital days are the midnights that pass.
        {{ boundaries('day', 'admissions.admittime', 'admissions.dischtime') }} as los_hospital,
        {{ quirk_stay_hour_count__length(elapsed('hour', 'stays.intime', 'stays.outtime')) }} as icu_hours,
        -- Equal times share a rank.
        dense_rank() over (
            partition by admissions.subject_id order by admissions.admittime nulls first
        ) as hospstay_seq,
        dense_rank() over (partition by stays.hadm_id order by stays.intime nulls first) as icustay_seq
    from {{ ref('stg_icustays') }} as stays
    inner join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
    inner join {{ ref('stg_patients') }} as patients on stays.subject_id = patients.subject_id
),

in_days as (
    select
        *,
        {{ as_double('icu_hours') }} / 24 as icu_days
    from described
)

select
    subject_id,
    hadm_id,
    stay_id,
    gender,
    dod,
    admittime,
    dischtime,
    los_hospital,
    {{ as_double('age_in_years') }} as admission_age,
    race,
    hospital_expire_flag,
    hospstay_seq,
    hospstay_seq = 1 as first_hosp_stay,
    intime as icu_intime,
    outtime as icu_outtime,
    {{ rounded('icu_days', 2) }} as los_icu,
    icustay_seq,
    icustay_seq = 1 as first_icu_stay
from in_days
