-- Written by `make generate` from models/mimiciv/score/news2.yml. Edit that, not this.
-- The rule is in models/mimiciv/score/news2.sql. This gives it eICU's id and offsets.
select
    stay_id as patientunitstayid,
    icu_hour,
    {{ offset_of('starttime') }} as startoffset,
    {{ offset_of('endtime') }} as endoffset,
    resp_rate,
    spo2,
    oxygen,
    sbp,
    heart_rate,
    consciousness,
    temperature,
    resp_rate_score,
    spo2_score,
    oxygen_score,
    sbp_score,
    heart_rate_score,
    consciousness_score,
    temperature_score,
    news2,
    news2_partial,
    missing_inputs
from {{ ref('eicu_common_news2') }}
