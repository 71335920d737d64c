-- M4Bench's first-day GCS on eICU: the concept as it is.
select
    patientunitstayid,
    uniquepid,
    patienthealthsystemstayid,
    gcs_min,
    gcs_motor,
    gcs_verbal,
    gcs_eyes
from {{ ref('m4bench_eicu_first_day_gcs') }}
