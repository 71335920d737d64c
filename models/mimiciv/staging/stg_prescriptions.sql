select * from {{ read_source('mimiciv_hosp', 'prescriptions') }} as prescriptions
