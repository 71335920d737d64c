select * from {{ read_source('eicu_crd', 'diagnosis') }} as diagnosis
