-- The stage of acute kidney injury at each creatinine, urine volume and mention of dialysis (KDIGO 2012).
-- A stay without a creatinine has a row without a time. The criteria are in macros/clinical/kdigo.sql.
with results as (
    select
        stays.stay_id,
        {{ at_offset('labs.chartoffset') }} as charttime,
        labs.creatinine as creat
    from {{ ref('eicu_stays') }} as stays
    left join {{ ref('eicu_pivoted_lab') }} as labs
        on
            stays.stay_id = labs.patientunitstayid
            and labs.creatinine is not null
            and {{ in_kdigo_window(at_offset('labs.chartoffset')) }}
),

creatinines as (
    select
        *,
        {{ creatinine_baselines() }}
    from results
),

weighed_urine as (
    select
        volumes.*,
        weights.weight
    from {{ ref('eicu_urine_output') }} as volumes
    {{ join_weight(ref('eicu_weight_durations'), 'volumes', boundary='new') }}
),

urine_rates as (
    {{ kdigo_urine_rates('weighed_urine') }}
),

dialysis as (
    {{ eicu_dialysis(option('aki_dialysis')) }}
),

stages as (
    {{ kdigo_stages(ref('eicu_stays'), 'creatinines', 'urine_rates', 'dialysis') }}
)

select
    stay_id as patientunitstayid,
    {{ offset_of('charttime') }} as chartoffset,
    {{ kdigo_stage_columns(smooth_within='stay_id') }},
    max(case when creat is null then 0 else 1 end) over (partition by stay_id) as creatinine_measured,
    max(case when uo_rt_6hr is null then 0 else 1 end) over (partition by stay_id) as urine_measured
from stages
