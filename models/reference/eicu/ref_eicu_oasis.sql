-- M4Bench's OASIS on eICU: the concept as it is.
select
    patientunitstayid,
    uniquepid,
    patienthealthsystemstayid,
    oasis,
    {{ eicu_oasis_bands() | join(', ') }}
from {{ ref('m4bench_eicu_oasis') }}
