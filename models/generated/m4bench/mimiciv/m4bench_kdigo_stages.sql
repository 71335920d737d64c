-- Written by `make generate` from models/mimiciv/organfailure/kdigo_stages.sql. Edit that, not this.
-- The stage of acute kidney injury at each creatinine, urine volume and charted dialysis (KDIGO 2012).
-- Nothing is carried forward but the smoothed stage. The criteria are in macros/clinical/kdigo.sql.
with dialysis as (
    select
        stay_id,
        charttime
    from {{ ref('crrt') }}
    where crrt_mode is not null and {{ option_is('aki_dialysis', 'continuous') }}
    union all
    select
        stay_id,
        charttime
    from {{ ref('m4bench_acute_dialysis') }}
    where {{ option_is('aki_dialysis', 'any_acute') }}
),

stages as (
    {{ kdigo_stages(ref('stg_icustays'), ref('m4bench_kdigo_creatinine'), ref('m4bench_kdigo_uo'), 'dialysis') }}
)

select
    subject_id,
    hadm_id,
    stay_id,
    charttime,
    {{ kdigo_stage_columns(smooth_within=stay_or_patient()) }}
from stages
