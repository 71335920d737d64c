-- Each unit stay under MIMIC-IV's names, for the rules that both databases share.
select
    patientunitstayid as stay_id,
    hospitalid,
    {{ unit_admission() }} as intime,
    {{ at_offset('greatest(unitdischargeoffset, 0)') }} as outtime,
    case gender when 'Female' then 'F' when 'Male' then 'M' end as gender,
    {{ as_double(years_of('age')) }} as age
from {{ ref('stg_eicu_patient') }}
