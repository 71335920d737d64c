select * from {{ read_source('mimiciv_icu', 'icustays') }} as icustays
