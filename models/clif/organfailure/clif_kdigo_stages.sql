-- The stage of acute kidney injury (KDIGO 2012): the shared rule kdigo_stages, with CLIF's ids.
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
    aki_stage_smoothed,
    -- Stage 0 can mean that nothing was measured, so each row says whether its stay ever was.
    max(case when creat is null then 0 else 1 end) over (partition by stay_id) as creatinine_measured,
    max(case when uo_rt_6hr is null then 0 else 1 end) over (partition by stay_id) as urine_measured
from {{ ref('clif_common_kdigo_stages') }}
