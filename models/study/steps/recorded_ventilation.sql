-- Each state of ventilation that is in reach of its stay, with how long it serves a blood gas.
with readings as (
    {{ of_each_source('study_ventilation') }}
),

timed as (
    select
        readings.*,
        stays.intime,
        stays.outtime,
        {{ elapsed('hour', 'stays.intime', 'readings.charttime') }} as charted,
        {{ elapsed('hour', 'stays.intime', 'readings.recorded_at') }} as recorded
    from readings
    inner join {{ ref('study_bounds') }} as stays on readings.source = stays.source and readings.stay_id = stays.stay_id
),

known as (
    select
        *,
        {{ hour_that_knows('recorded') }} as hour,
        min(recorded_at) over (
            partition by source, stay_id order by charttime desc, recorded_at desc
            rows between unbounded preceding and 1 preceding
        ) as changed_at
    from timed
    where {{ is_in_reach('charted', 'recorded') }}
)

select
    source,
    stay_id,
    charttime,
    recorded_at,
    charted,
    recorded,
    hour,
    invasive_ventilation,
    -- 14 hours are the silence that ends an episode of `ventilation`.
    greatest(
        charttime + interval '14' hour, case when holds_until_changed then coalesce(changed_at, outtime) end
    ) as holds_until
from known
