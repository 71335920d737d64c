-- Written by `make generate` from models/mimiciv/treatment/ventilation.sql. Edit that, not this.
-- Episodes of respiratory support: runs of observations of one class, without a long silence.
-- The definition is mimic-code's. Episodes are not cut to the stay.
with observations as (
    select
        stay_id,
        charttime,
        ventilation_status,
        is_mode_alone,
        lead(charttime) over (partition by stay_id order by charttime) as next_time
    from {{ ref('clif_ventilation_observations') }}
),

gaps as (
    select
        *,
        -- A silence of 14 hours or more is not bridged.
        {{ quirk_ventilation_gap_count(elapsed('hour', 'charttime', 'next_time')) }} < 14 as reaches_next
    from observations
),

-- An observation holds until the next, of any class, if that is near enough.
marked as (
    select
        *,
        case
            when ventilation_status = lag(ventilation_status) over in_order and lag(reaches_next) over in_order then 0
            else 1
        end as starts_episode,
        case when reaches_next then next_time else charttime end as holds_until
    from gaps
    window in_order as (partition by stay_id order by charttime)
),

numbered as (
    select
        *,
        sum(starts_episode) over (partition by stay_id order by charttime) as episode
    from marked
)

-- One observation is enough if it holds for some time, but not a mode without a device, which may be a mask's.
select
    stay_id,
    min(charttime) as starttime,
    max(holds_until) as endtime,
    ventilation_status
from numbered
where ventilation_status <> 'Extubated'
group by stay_id, episode, ventilation_status
having
    count(*) > 1
    or (max(holds_until) > min(charttime) and not bool_or(is_mode_alone) {{ quirk_lone_items__observation() }})
