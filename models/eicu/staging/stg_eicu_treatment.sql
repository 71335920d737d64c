select * from {{ read_source('eicu_crd', 'treatment') }} as treatment
