select
    hospitalization_id,
    diagnosis_code,
    {{ category_of('diagnosis_code_format') }} as diagnosis_code_format,
    {{ truth_of('diagnosis_primary') }} as diagnosis_primary,
    {{ truth_of('poa_present') }} as poa_present
from {{ read_source('clif', 'clif_hospital_diagnosis') }} as source_rows
