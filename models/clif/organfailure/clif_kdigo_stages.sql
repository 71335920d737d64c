-- Written by `make generate` from models/mimiciv/organfailure/kdigo_stages.yml. Edit that, not this.
-- The rule is in models/mimiciv/organfailure/kdigo_stages.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    hadm_id as hospitalization_id,
    stay_id,
    charttime,
    creat_low_past_7day,
    creat_low_past_48hr,
    creat,
    aki_stage_creat,
    uo_rt_6hr,
    uo_rt_12hr,
    uo_rt_24hr,
    aki_stage_uo,
    aki_stage_crrt,
    aki_stage,
    aki_stage_smoothed
from {{ ref('clif_common_kdigo_stages') }}
