-- The patient, hospitalization and hospital of each ICU stay. It is the key to the numbers in `stay_id`.
select
    stays.subject_id as patient_id,
    stays.hadm_id as hospitalization_id,
    stays.stay_id,
    stays.hospital_id,
    admissions.gender,
    admissions.age as admission_age,
    admissions.admittime,
    admissions.dischtime,
    stays.intime as icu_intime,
    stays.outtime as icu_outtime,
    {{ rounded(elapsed('day', 'stays.intime', 'stays.outtime'), 2) }} as los_icu,
    stays.first_unit,
    row_number() over (partition by stays.hadm_id order by stays.intime) as icustay_seq
from {{ ref('clif_stays') }} as stays
inner join {{ ref('clif_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
