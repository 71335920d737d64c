select * from {{ read_source('mimiciv_hosp', 'emar_detail') }} as emar_detail
where (parent_field_ordinal is not null and dose_given is not null) or route is not null
