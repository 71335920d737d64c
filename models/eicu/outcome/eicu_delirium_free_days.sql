-- Written by `make generate` from models/mimiciv/outcome/delirium_free_days.yml. Edit that, not this.
-- The rule is in models/mimiciv/outcome/delirium_free_days.sql. This gives it eICU's id and offsets.
select
    stay_id as patientunitstayid,
    delirium_days,
    coma_days,
    unassessed_days,
    free_days_14
from {{ ref('eicu_common_delirium_free_days') }}
