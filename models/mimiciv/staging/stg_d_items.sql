select * from {{ read_source('mimiciv_icu', 'd_items') }} as d_items
