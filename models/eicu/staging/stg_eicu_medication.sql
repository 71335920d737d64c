select * from {{ read_source('eicu_crd', 'medication') }} as medication
