select
    hospitalization_id,
    recorded_dttm,
    {{ category_of('crrt_mode_category') }} as crrt_mode_category
from {{ read_source('clif', 'clif_crrt_therapy') }} as source_rows
