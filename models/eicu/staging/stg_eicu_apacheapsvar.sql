select * from {{ read_source('eicu_crd', 'apacheapsvar') }} as apacheapsvar
