-- Each episode of invasive ventilation.
select
    patientunitstayid as stay_id,
    {{ at_offset('startoffset') }} as starttime,
    {{ at_offset('endoffset') }} as endtime
from {{ ref('eicu_ventilation') }}
where ventilation_status = 'InvasiveVent'
