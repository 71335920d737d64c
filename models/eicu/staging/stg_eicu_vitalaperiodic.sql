select * from {{ read_source('eicu_crd', 'vitalaperiodic') }} as vitalaperiodic
