-- Written by `make generate` from models/mimiciv/demographics/icustay_hourly.sql. Edit that, not this.
-- An hourly clock for each stay that has a heart rate. An hour includes its end but not its start.
-- Hour 0 ends at the first whole hour at or after the first heart rate, and the last hour holds the last heart rate.
with monitored as (
    select
        stay_id,
        -- The times of the first and the last heart rate.
        intime_hr as starttime,
        outtime_hr as endtime,
        {{ hour_ending('intime_hr') }} as end_of_hour_0,
        {{ hour_ending('outtime_hr') }} as end_of_last_hour
    from {{ ref('icustay_times') }}
    where intime_hr is not null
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
