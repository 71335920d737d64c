-- Each unit stay under MIMIC-IV's names, for the shared rules. Offsets count from a stay's own admission, so no time
-- can be compared across stays, and the stay stands in for the patient and the hospital admission.
select
    patientunitstayid as subject_id,
    patientunitstayid as hadm_id,
    patientunitstayid as stay_id,
    hospitalid,
    {{ unit_admission() }} as intime,
    {{ at_offset('greatest(unitdischargeoffset, 0)') }} as outtime,
    case gender when 'Female' then 'F' when 'Male' then 'M' end as gender,
    -- In years. eICU writes every age above 89 as one text.
    case when age = '> 89' then 91 else {{ number_in('age') }} end as age
from {{ ref('stg_eicu_patient') }}
