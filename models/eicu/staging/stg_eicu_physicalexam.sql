select
    patientunitstayid,
    physicalexamoffset,
    {{ rest_of('physicalexampath', eicu_paths().gcs) }} as gcs_item,
    {{ number_in('physicalexamvalue') }} as valuenum
from {{ read_source('eicu_crd', 'physicalexam') }} as physicalexam
where {{ is_below('physicalexampath', eicu_paths().gcs) }}
