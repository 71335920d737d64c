-- Written by `make generate` from models/mimiciv/score/news2.yml. Edit that, not this.
-- The rule is in models/mimiciv/score/news2.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    hadm_id as hospitalization_id,
    stay_id,
    icu_hour,
    starttime,
    endtime,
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
from {{ ref('clif_common_news2') }}
