-- The vasopressor dose over time, as norepinephrine in mcg/kg/min. It is NULL while a drug runs at an unknown dose.
select
    patientunitstayid as stay_id,
    {{ at_offset('startoffset') }} as starttime,
    {{ at_offset('endoffset') }} as endtime,
    norepinephrine_equivalent_dose as dose
from {{ ref('eicu_norepinephrine_equivalent_dose') }}
