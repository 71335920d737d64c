select * from {{ read_source('eicu_crd', 'apachepatientresult') }} as apachepatientresult
