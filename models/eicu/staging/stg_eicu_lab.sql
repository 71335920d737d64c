select
    lab.patientunitstayid,
    lab.labresultoffset,
    lab.labresultrevisedoffset,
    lab.labname,
    lab.labresult as valuenum
from {{ read_source('eicu_crd', 'lab') }} as lab
where lab.labname in (select items.labname from {{ ref('eicu_lab_items') }} as items)
