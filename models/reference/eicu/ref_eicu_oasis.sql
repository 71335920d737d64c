-- M4Bench's OASIS on eICU: the concept as it is.
select
    patientunitstayid,
    uniquepid,
    patienthealthsystemstayid,
    oasis,
    preiculos_score,
    age_score,
    gcs_score,
    heart_rate_score,
    mbp_score,
    resp_rate_score,
    temp_score,
    urineoutput_score,
    mechvent_score,
    electivesurgery_score
from {{ ref('m4bench_eicu_oasis') }}
