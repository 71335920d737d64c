select * from {{ read_source('eicu_crd', 'microlab') }} as microlab
