-- Written by `make generate` from models/mimiciv/demographics/age.sql. Edit that, not this.
-- Age at each hospital admission, in whole years. MIMIC-IV gives no date of birth, but the patient's age in one year,
-- the anchor year.
with aged as (
    select
        admissions.subject_id,
        admissions.hadm_id,
        admissions.admittime,
        patients.anchor_age,
        patients.anchor_year,
        patients.anchor_age + {{ quirk_age_precision('extract(year from admittime) - anchor_year') }} as age_in_years
    from {{ ref('stg_admissions') }} as admissions
    inner join {{ ref('stg_patients') }} as patients on admissions.subject_id = patients.subject_id
)

select
    subject_id,
    hadm_id,
    admittime,
    anchor_age,
    anchor_year,
    {{ as_double('age_in_years') }} as age
from aged
