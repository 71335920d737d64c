-- Written by `make generate` from models/mimiciv/measurement/creatinine_baseline.yml. Edit that, not this.
-- The rule is in models/mimiciv/measurement/creatinine_baseline.sql. This gives it CLIF's ids.
select
    hadm_id as hospitalization_id,
    gender,
    age,
    scr_min,
    ckd,
    mdrd_est,
    scr_baseline
from {{ ref('clif_common_creatinine_baseline') }}
