-- Written by `make generate` from models/mimiciv/demographics/icustay_hourly.sql. Edit that, not this.
-- An hourly clock for each stay. An hour includes its end but not its start.
-- Hour 0 ends at the first whole hour at or after the first heart rate, and the last hour holds the last heart rate.
-- In a stay without a heart rate, ICU entry and exit stand in for them.
with bounds as (
    select
        times.stay_id,
        coalesce(times.intime_hr, stays.intime) as starttime,
        coalesce(times.outtime_hr, greatest(stays.outtime, stays.intime)) as endtime
    from {{ ref('m4bench_icustay_times') }} as times
    left join {{ ref('stg_icustays') }} as stays on times.stay_id = stays.stay_id
    where coalesce(times.intime_hr, stays.intime) is not null {{ quirk_lone_items__hours() }}
),

monitored as (
    select
        *,
        {{ hour_ending('starttime') }} as end_of_hour_0,
        {{ hour_ending('endtime') }} as end_of_last_hour
    from bounds
),

-- `boundaries` counts the whole hours of the clock that are passed.
counted as (
    select
        stay_id,
        end_of_hour_0,
        {{ quirk_stay_hour_count(boundaries('hour', 'end_of_hour_0', 'end_of_last_hour')) }} as last_hour
    from monitored
),

-- The clock starts a day early, for results from before ICU entry.
hours as (
    select
        stay_id,
        end_of_hour_0,
        {{ each_integer(-24, 'last_hour') }} as hr
    from counted
)

select
    stay_id,
    hr,
    end_of_hour_0 + hr * interval '1' hour as endtime
from hours
