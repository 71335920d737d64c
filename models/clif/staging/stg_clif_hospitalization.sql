select
    patient_id,
    hospitalization_id,
    admission_dttm,
    discharge_dttm,
    age_at_admission,
    {{ category_of('admission_type_category') }} as admission_type_category,
    {{ category_of('discharge_category') }} as discharge_category
from {{ read_source('clif', 'clif_hospitalization') }} as source_rows
