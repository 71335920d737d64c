-- Written by `make generate` from models/mimiciv/treatment/ventilation.sql. Edit that, not this.
-- Episodes of respiratory support: runs of two or more observations of one class, without a long silence.
with observations as (
    select
        stay_id,
        charttime,
        ventilation_status,
        lag(ventilation_status) over in_order as previous_status,
        lag(charttime) over in_order as previous_time,
        lead(charttime) over in_order as next_time
    from {{ ref('m4bench_ventilation_observations') }}
    window in_order as (partition by stay_id order by charttime)
),

marked as (
    select
        *,
        case
            when ventilation_status = previous_status and {{ is_within_ventilation_gap('previous_time', 'charttime') }}
                then 0
            else 1
        end as starts_episode,
        case
            when {{ is_within_ventilation_gap('charttime', 'next_time') }} then next_time
            else charttime
        end as holds_until
    from observations
),

numbered as (
    select
        *,
        sum(starts_episode) over (partition by stay_id order by charttime) as episode
    from marked
)

select
    stay_id,
    min(charttime) as starttime,
    max(holds_until) as endtime,
    ventilation_status
from numbered
group by stay_id, episode, ventilation_status
having count(*) > 1
