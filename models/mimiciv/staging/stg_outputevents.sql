select * from {{ read_source('mimiciv_icu', 'outputevents') }} as outputevents
