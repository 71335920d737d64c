-- A short description of each unit stay. Gender is coded otherwise than in icustay_detail.
select
    patientunitstayid,
    age,
    apacheadmissiondx,
    case gender when 'Male' then 1 when 'Female' then 2 end as gender,
    case hospitaldischargestatus when 'Alive' then 0 when 'Expired' then 1 end as hosp_mortality,
    -- Whole hours, cut towards zero.
    cast(sign(unitdischargeoffset) * floor(abs(unitdischargeoffset) / 60.0) as integer) as icu_los_hours
from {{ ref('stg_eicu_patient') }}
