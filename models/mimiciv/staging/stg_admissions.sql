select * from {{ read_source('mimiciv_hosp', 'admissions') }} as admissions
