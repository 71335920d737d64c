select
    patient_id,
    start_dttm,
    {{ category_of('code_status_category') }} as code_status_category
from {{ read_source('clif', 'clif_code_status') }} as source_rows
