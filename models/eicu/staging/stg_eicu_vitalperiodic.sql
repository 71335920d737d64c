select * from {{ read_source('eicu_crd', 'vitalperiodic') }} as vitalperiodic
