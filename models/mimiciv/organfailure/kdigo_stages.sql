-- The stage of acute kidney injury at each creatinine, urine volume and CRRT charting (KDIGO 2012).
-- Nothing is carried forward but the smoothed stage. The criteria are in macros/clinical/kdigo.sql.
{% set rules = kdigo_rules() %}

with dialysis as (
    select
        stay_id,
        charttime
    from {{ ref('crrt') }}
    where crrt_mode is not null
),

times as (
    {% for source in [ref('kdigo_creatinine'), ref('kdigo_uo'), 'dialysis'] %}
    select
        stay_id,
        charttime
    from {{ source }}
    {{ 'union distinct' if not loop.last }}
    {% endfor %}
),

criteria as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        times.charttime,
        {{ boundaries('second', 'stays.intime', 'times.charttime') }} as seconds_in_icu,
        creatinine.creat_low_past_7day,
        creatinine.creat_low_past_48hr,
        creatinine.creat,
        {{ kdigo_creatinine_stage() }} as aki_stage_creat,
        urine.uo_rt_6hr,
        urine.uo_rt_12hr,
        urine.uo_rt_24hr,
        {{ kdigo_urine_stage(elapsed('hour', 'stays.intime', 'times.charttime')) }} as aki_stage_uo,
        case when dialysis.stay_id is not null then {{ rules.dialysis_stage }} end as aki_stage_crrt
    from {{ ref('stg_icustays') }} as stays
    inner join times on stays.stay_id = times.stay_id
    left join {{ ref('kdigo_creatinine') }} as creatinine
        on times.stay_id = creatinine.stay_id and times.charttime = creatinine.charttime
    left join {{ ref('kdigo_uo') }} as urine on times.stay_id = urine.stay_id and times.charttime = urine.charttime
    left join dialysis on times.stay_id = dialysis.stay_id and times.charttime = dialysis.charttime
),

staged as (
    select
        *,
        greatest(aki_stage_creat, aki_stage_uo, aki_stage_crrt, 0) as aki_stage
    from criteria
)

select
    subject_id,
    hadm_id,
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
    -- As in mimic-code, this takes in the same hours of the patient's other stays.
    max(aki_stage) over (
        partition by subject_id order by seconds_in_icu nulls first
        range between {{ rules.smoothing_hours * 3600 }} preceding and current row
    ) as aki_stage_smoothed
from staged
