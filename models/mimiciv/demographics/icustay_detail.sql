-- The patient, admission and stay of each ICU stay. Admissions are ranked among those that have an ICU stay.
select
    stays.subject_id,
    stays.hadm_id,
    stays.stay_id,
    patients.gender,
    patients.dod,
    admissions.admittime,
    admissions.dischtime,
    {{ boundaries('day', 'admissions.admittime', 'admissions.dischtime') }} as los_hospital,
    {{ age_at('admissions.admittime', 'patients.anchor_age', 'patients.anchor_year') }} as admission_age,
    admissions.race,
    admissions.hospital_expire_flag,
    dense_rank() over admissions_in_order as hospstay_seq,
    dense_rank() over admissions_in_order = 1 as first_hosp_stay,
    stays.intime as icu_intime,
    stays.outtime as icu_outtime,
    {{ rounded(as_double(boundaries('hour', 'stays.intime', 'stays.outtime')) ~ ' / 24', 2) }} as los_icu,
    dense_rank() over stays_in_order as icustay_seq,
    dense_rank() over stays_in_order = 1 as first_icu_stay
from {{ ref('stg_icustays') }} as stays
inner join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
inner join {{ ref('stg_patients') }} as patients on stays.subject_id = patients.subject_id
window
    admissions_in_order as (partition by admissions.subject_id order by admissions.admittime nulls first),
    stays_in_order as (partition by stays.hadm_id order by stays.intime nulls first)
