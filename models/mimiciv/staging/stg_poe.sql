select * from {{ read_source('mimiciv_hosp', 'poe') }} as poe
where order_type = 'General Care' and order_subtype = 'Code status'
