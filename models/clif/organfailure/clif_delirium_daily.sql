-- Written by `make generate` from models/mimiciv/organfailure/delirium_daily.yml. Edit that, not this.
-- The rule is in models/mimiciv/organfailure/delirium_daily.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    hadm_id as hospitalization_id,
    stay_id,
    icu_day,
    starttime,
    endtime,
    rass_min,
    rass_max,
    status
from {{ ref('clif_common_delirium_daily') }}
