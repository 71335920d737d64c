-- Each unit stay on the clock of its hospital admission, since a stay's own offsets count from its unit admission.
select
    patienthealthsystemstayid as hadm_id,
    patientunitstayid as stay_id,
    {{ unit_admission() }} - hospitaladmitoffset * interval '1' minute as intime,
    {{ unit_admission() }} + (unitdischargeoffset - hospitaladmitoffset) * interval '1' minute as outtime
from {{ ref('stg_eicu_patient') }}
