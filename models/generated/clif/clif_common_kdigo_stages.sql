-- Written by `make generate` from models/mimiciv/organfailure/kdigo_stages.sql. Edit that, not this.
-- The stage of acute kidney injury at each creatinine, urine volume and time of dialysis (KDIGO 2012).
-- A criterion's column has what was recorded at that very time. The stage also counts those that still hold.
-- A stay without a creatinine also has a row without a time, at stage 0.
with times as (
    select
        stay_id,
        charttime
    from {{ ref('clif_common_kdigo_creatinine') }}
    union distinct
    select
        stay_id,
        charttime
    from {{ ref('clif_common_kdigo_uo') }}
    union distinct
    select
        stay_id,
        charttime
    from {{ ref('clif_kdigo_dialysis') }}
),

recorded as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        times.charttime,
        -- Whole seconds, and hours with their fraction.
        {{ boundaries('second', 'stays.intime', 'times.charttime') }} as seconds_in_icu,
        {{ elapsed('hour', 'stays.intime', 'times.charttime') }} as hours_in_icu,
        creatinine.creat_low_past_7day,
        creatinine.creat_low_past_48hr,
        creatinine.creat,
        urine.uo_rt_6hr,
        urine.uo_rt_12hr,
        urine.uo_rt_24hr,
        dialysis.stay_id is not null as is_dialysed
    from {{ ref('clif_stays') }} as stays
    inner join times on stays.stay_id = times.stay_id
    left join {{ ref('clif_common_kdigo_creatinine') }} as creatinine
        on times.stay_id = creatinine.stay_id and times.charttime = creatinine.charttime
    left join {{ ref('clif_common_kdigo_uo') }} as urine
        on times.stay_id = urine.stay_id and times.charttime = urine.charttime
    left join {{ ref('clif_kdigo_dialysis') }} as dialysis
        on times.stay_id = dialysis.stay_id and times.charttime = dialysis.charttime
),

compared as (
    select
        *,
        -- mg/dL, rounded to 9 decimals, so that a value exactly on a limit meets it. Without a baseline it meets none.
        {{ comparable('creat') }} >= {{ comparable('creat_low_past_48hr + 0.3') }} as has_risen,
        {{ comparable('creat') }} >= {{ comparable('creat_low_past_7day * 1.5') }} as is_up_by_half,
        {{ comparable('creat') }} >= {{ comparable('creat_low_past_7day * 2.0') }} as has_doubled,
        {{ comparable('creat') }} >= {{ comparable('creat_low_past_7day * 3.0') }} as has_tripled,
        {{ comparable('creat') }} >= 4 as is_high
    from recorded
),

scored as (
    select
        *,
        case
            when has_tripled then 3
            when is_high and ({{ quirk_aki_high_creatinine_needs('has_risen') }} or is_up_by_half) then 3
            when has_doubled then 2
            when has_risen or is_up_by_half then 1
            when creat is not null then 0
        end as aki_stage_creat,
        -- mL/kg/h
        case
            when uo_rt_24hr < 0.3 then 3
            when uo_rt_12hr = 0 then 3
            when uo_rt_12hr < 0.5 then 2
            when uo_rt_6hr < 0.5 then 1
            when uo_rt_6hr is not null then 0
        end as urine_stage,
        -- The name is mimic-code's. By default any acute dialysis counts, not only continuous.
        case when is_dialysed then 3 end as aki_stage_crrt
    from compared
),

-- Without a 6-hour rate there is no urine stage. Up to 6 hours after ICU entry it is 0.
criteria as (
    select
        *,
        case
            when uo_rt_6hr is null then null
            when hours_in_icu <= 6 then 0
            else urine_stage
        end as aki_stage_uo
    from scored
),

-- A criterion holds until its next measurement: creatinine for at most 72 hours, urine and dialysis for 6.
held as (
    select
        *,
        case
            when count(aki_stage_creat) over last_72_hours > 0
                then cast({{ latest_known('aki_stage_creat', 'charttime', 'stay_id') }} as integer)
        end as by_creatinine,
        case
            when count(aki_stage_uo) over last_6_hours > 0
                then cast({{ latest_known('aki_stage_uo', 'charttime', 'stay_id') }} as integer)
        end as by_urine,
        max(aki_stage_crrt) over last_6_hours as by_dialysis
    from criteria
    window
        last_72_hours as (
            partition by stay_id order by seconds_in_icu nulls first
            range between {{ 72 * 3600 }} preceding and current row
        ),
        last_6_hours as (
            partition by stay_id order by seconds_in_icu nulls first
            range between {{ 6 * 3600 }} preceding and current row
        )
),

-- The highest criterion counts. One that is NULL is passed over.
staged as (
    select
        *,
        greatest(by_creatinine, by_urine, by_dialysis, 0) as aki_stage
    from held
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
    -- The stay's highest stage from 6 hours ago up to this time, both included.
    max(aki_stage) over (
        partition by stay_id order by seconds_in_icu nulls first
        range between {{ 6 * 3600 }} preceding and current row
    ) as aki_stage_smoothed
from staged
