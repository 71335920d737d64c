select * from {{ read_source('mimiciv_hosp', 'diagnoses_icd') }} as diagnoses_icd
