-- Written by `make generate` from models/mimiciv/firstday/steps/first_days.sql. Edit that, not this.
-- Each stay's first day: from 6 hours before ICU entry to 24 hours after it. Leaving the ICU does not shorten it.
select
    subject_id,
    hadm_id,
    stay_id,
    intime,
    outtime,
    intime - interval '6' hour as window_start,
    intime + interval '24' hour as window_end
from {{ ref('clif_stays') }}
