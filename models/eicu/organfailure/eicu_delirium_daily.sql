-- Written by `make generate` from models/mimiciv/organfailure/delirium_daily.yml. Edit that, not this.
-- The rule is in models/mimiciv/organfailure/delirium_daily.sql. This gives it eICU's id and offsets.
select
    stay_id as patientunitstayid,
    icu_day,
    {{ offset_of('starttime') }} as startoffset,
    {{ offset_of('endtime') }} as endoffset,
    rass_min,
    rass_max,
    status
from {{ ref('eicu_common_delirium_daily') }}
