select
    hospitalization_id,
    recorded_dttm,
    {{ category_of('assessment_category') }} as assessment_category,
    numerical_value,
    {{ category_of('categorical_value') }} as categorical_value
from {{ read_source('clif', 'clif_patient_assessments') }} as source_rows
