select * from {{ read_source('eicu_crd', 'apachepredvar') }} as apachepredvar
