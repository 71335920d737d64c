select * from {{ read_source('eicu_crd', 'vitalaperiodic') }} as vitalaperiodic
where noninvasivemean is not null
