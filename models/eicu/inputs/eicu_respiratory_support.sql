-- Each episode of a ventilator, by tube or mask, or of high-flow oxygen.
select
    patientunitstayid as stay_id,
    {{ at_offset('startoffset') }} as starttime,
    {{ at_offset('endoffset') }} as endtime,
    ventilation_status
from {{ ref('eicu_ventilation') }}
where ventilation_status in ('InvasiveVent', 'NonInvasiveVent', 'HFNC')
