select * from {{ read_source('mimiciv_hosp', 'microbiologyevents') }} as microbiologyevents
