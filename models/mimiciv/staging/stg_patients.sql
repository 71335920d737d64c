select * from {{ read_source('mimiciv_hosp', 'patients') }} as patients
