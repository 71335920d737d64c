-- Whether ventilation was invasive at each charting time, as it could be told each time that a statement was entered.
-- This is `eicu_ventilation_observations`, from the statements that had been entered by then.
with statements as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        {{ at_offset('greatest(chartoffset, entryoffset)') }} as recorded_at,
        measure,
        priority,
        is_plan
    from {{ ref('eicu_ventilation_statements') }}
    where chartoffset is not null
),

-- Of statements at one time, the first in priority wins.
ranked as (
    select
        *,
        min(priority) over so_far as first_rank,
        bool_or(is_plan and measure = 'InvasiveVent') over so_far as is_planned
    from statements
    window so_far as (partition by stay_id, charttime order by recorded_at)
),

winners as (
    select distinct
        stay_id,
        charttime,
        recorded_at,
        measure,
        is_planned
    from ranked
    where priority = first_rank
),

in_context as (
    select
        *,
        max(case when measure not in ('Settings', 'VolumeSettings') then charttime end) over recorded as last_definite,
        max(case when measure in ('InvasiveVent', 'Tracheostomy') then charttime end) over recorded as last_airway,
        max(case when measure = 'NonInvasiveVent' then charttime end) over recorded as last_mask,
        -- That there is no tube does not contradict a mask.
        max(
            case when measure not in ('Settings', 'VolumeSettings', 'NotIntubated', 'TubeRemoved') then charttime end
        ) over recorded as last_support,
        max(case when measure = 'InvasiveVent' and is_planned then charttime end) over recorded as last_plan,
        max(
            case when measure not in ('InvasiveVent', 'Settings', 'VolumeSettings') then charttime end
        ) over recorded as last_contradiction
    from winners
    window recorded as (partition by stay_id order by recorded_at)
),

-- A ventilator's settings do not say whether it is invasive, so they are read by the last evidence that does.
resolved as (
    select
        *,
        case
            when measure = 'InvasiveVent' then 1
            when measure not in ('Settings', 'VolumeSettings') then 0
            when last_mask = last_support then 0
            when last_airway = last_definite or measure = 'VolumeSettings' then 1
        end as invasive_ventilation
    from in_context
)

-- A care plan records only changes, so what it states holds until it is contradicted.
select
    stay_id,
    charttime,
    recorded_at,
    invasive_ventilation,
    invasive_ventilation = 1 and last_plan is not null and coalesce(last_plan > last_contradiction, true)
        as holds_until_changed
from resolved
where invasive_ventilation is not null
