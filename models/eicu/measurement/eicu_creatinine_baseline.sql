-- Baseline creatinine of each adult stay: the shared rule creatinine_baseline, in which the stay is the admission.
select
    baselines.hadm_id as patientunitstayid,
    baselines.gender,
    baselines.age,
    baselines.scr_min,
    baselines.ckd,
    baselines.mdrd_est,
    baselines.scr_baseline,
    -- history_recorded and diagnoses_recorded: 1 if the stay has a past history, or a problem list.
    {{ condition_sources('baselines.hadm_id') }}
from {{ ref('eicu_common_creatinine_baseline') }} as baselines
