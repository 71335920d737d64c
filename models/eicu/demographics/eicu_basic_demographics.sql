-- A short description of each unit stay. Gender is coded otherwise than in icustay_detail.
select
    patientunitstayid,
    age,
    apacheadmissiondx,
    case gender when 'Male' then 1 when 'Female' then 2 end as gender,
    {{ died_in_hospital('hospitaldischargestatus') }} as hosp_mortality,
    {{ whole_hours('unitdischargeoffset') }} as icu_los_hours
from {{ ref('stg_eicu_patient') }}
