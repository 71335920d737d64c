select
    hospitalization_id,
    recorded_dttm
from {{ read_source('clif', 'clif_intermittent_dialysis') }} as source_rows
