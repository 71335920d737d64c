-- Each serum creatinine, in mg/dL, as last revised. The stay stands in for the patient.
select
    patientunitstayid as subject_id,
    {{ at_offset('chartoffset') }} as charttime,
    creatinine
from {{ ref('eicu_pivoted_lab') }}
where creatinine is not null
