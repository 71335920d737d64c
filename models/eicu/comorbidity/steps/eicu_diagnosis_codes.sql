-- Each ICD code on a stay's problem list, without its dot.
select distinct
    problems.patientunitstayid,
    codes.icd_version,
    codes.icd_code
from {{ ref('stg_eicu_diagnosis') }} as problems
inner join {{ ref('eicu_code_lists') }} as codes on problems.icd9code = codes.icd9code
