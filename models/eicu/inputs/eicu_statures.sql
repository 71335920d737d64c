-- The sex of each stay's patient, and their height in cm on admission, if it is in the range of the seed `variables`.
select
    stays.stay_id,
    stays.gender,
    case when {{ is_valid_as('height', 'patient.admissionheight') }} then patient.admissionheight end as height
from {{ ref('eicu_stays') }} as stays
inner join {{ ref('stg_eicu_patient') }} as patient on stays.stay_id = patient.patientunitstayid
