select
    patient_id,
    {{ category_of('sex_category') }} as sex_category,
    {{ category_of('race_category') }} as race_category,
    {{ category_of('ethnicity_category') }} as ethnicity_category,
    death_dttm
from {{ read_source('clif', 'clif_patient') }} as source_rows
