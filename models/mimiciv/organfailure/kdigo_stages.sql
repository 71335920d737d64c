-- The stage of acute kidney injury at each creatinine, urine volume and CRRT charting (KDIGO 2012).
-- Nothing is carried forward but the smoothed stage. The criteria are in macros/clinical/kdigo.sql.
with dialysis as (
    select
        stay_id,
        charttime
    from {{ ref('crrt') }}
    where crrt_mode is not null
),

stages as (
    {{ kdigo_stages(ref('stg_icustays'), ref('kdigo_creatinine'), ref('kdigo_uo'), 'dialysis') }}
)

select
    subject_id,
    hadm_id,
    stay_id,
    charttime,
    -- As in mimic-code, smoothing takes in the same hours of the patient's other stays.
    {{ kdigo_stage_columns(smooth_within='subject_id') }}
from stages
