select * from {{ read_source('eicu_crd', 'pasthistory') }} as pasthistory
