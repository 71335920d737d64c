select * from {{ read_source('eicu_crd', 'respiratorycare') }} as respiratorycare
