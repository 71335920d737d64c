-- Written by `make generate` from models/mimiciv/demographics/age.sql. Edit that, not this.
-- Age at each hospital admission.
select
    admissions.subject_id,
    admissions.hadm_id,
    admissions.admittime,
    patients.anchor_age,
    patients.anchor_year,
    {{ age_at('admissions.admittime', 'patients.anchor_age', 'patients.anchor_year') }} as age
from {{ ref('stg_admissions') }} as admissions
inner join {{ ref('stg_patients') }} as patients on admissions.subject_id = patients.subject_id
