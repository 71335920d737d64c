select * from {{ read_source('eicu_crd', 'patient') }} as patient
