select
    hospitalization_id,
    hospital_id,
    in_dttm,
    out_dttm,
    {{ category_of('location_category') }} as location_category,
    {{ category_of('location_type') }} as location_type
from {{ read_source('clif', 'clif_adt') }} as source_rows
