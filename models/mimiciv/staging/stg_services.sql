select * from {{ read_source('mimiciv_hosp', 'services') }} as services
