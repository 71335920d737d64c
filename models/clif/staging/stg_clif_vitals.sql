select
    hospitalization_id,
    recorded_dttm,
    {{ category_of('vital_category') }} as vital_category,
    vital_value
from {{ read_source('clif', 'clif_vitals') }} as source_rows
