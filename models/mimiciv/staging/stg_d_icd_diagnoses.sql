select * from {{ read_source('mimiciv_hosp', 'd_icd_diagnoses') }} as d_icd_diagnoses
