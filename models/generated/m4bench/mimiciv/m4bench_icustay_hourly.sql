-- Written by `make generate` from models/mimiciv/demographics/icustay_hourly.sql. Edit that, not this.
-- An hourly clock for each monitored stay. Hour 0 ends at the first whole hour at or after the first heart rate.
with hours as (
    select
        stay_id,
        {{ hour_ending('intime_hr') }} as origin,
        {{ each_integer(hourly_clock_rules().first_hour, last_hour_of_stay('intime_hr', 'outtime_hr')) }} as hr
    from {{ ref('icustay_times') }}
    where intime_hr is not null
)

select
    stay_id,
    hr,
    {{ add_hours('origin', 'hr') }} as endtime
from hours
