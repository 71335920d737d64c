select
    hospitalization_id,
    recorded_dttm,
    {{ category_of('input_category') }} as input_category,
    input_volume
from {{ read_source('clif', 'clif_input') }} as source_rows
