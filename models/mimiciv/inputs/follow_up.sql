-- The calendar dates by which each stay's survival is counted. MIMIC-IV knows of deaths for one year after a patient's
-- last discharge (Johnson 2023), so every patient is followed.

-- The earliest recorded time of death goes before the patient's date of death, and that before a discharge as dead.
with deaths as (
    select
        patients.subject_id,
        coalesce(
            cast(min(admissions.deathtime) as date),
            patients.dod,
            cast(min(admissions.dischtime) filter (where admissions.hospital_expire_flag = 1) as date)
        ) as death_date
    from {{ ref('stg_patients') }} as patients
    left join {{ ref('stg_admissions') }} as admissions on patients.subject_id = admissions.subject_id
    group by patients.subject_id, patients.dod
)

select
    stays.stay_id,
    cast(stays.intime as date) as entry_date,
    cast(admissions.admittime as date) as admission_date,
    deaths.death_date,
    true as is_followed
from {{ ref('stg_icustays') }} as stays
left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
left join deaths on stays.subject_id = deaths.subject_id
