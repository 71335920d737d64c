-- When each stay ended: at unit discharge or, where that is missing, at hospital discharge.
select
    patientunitstayid as stay_id,
    {{ at_offset('greatest(coalesce(unitdischargeoffset, hospitaldischargeoffset), 0)') }} as endtime
from {{ ref('stg_eicu_patient') }}
