select * from {{ read_source('mimiciv_hosp', 'pharmacy') }} as pharmacy
where frequency is not null
