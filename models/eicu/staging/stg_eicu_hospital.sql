select * from {{ read_source('eicu_crd', 'hospital') }} as hospital
