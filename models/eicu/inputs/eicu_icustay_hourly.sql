-- An hourly clock for each unit stay. Hour 0 ends at admission, and the last hour holds the discharge.
with stays as (
    select
        stay_id,
        intime as starttime,
        outtime as endtime,
        {{ hour_ending('outtime') }} as end_of_last_hour
    from {{ ref('eicu_stays') }}
),

counted as (
    select
        stay_id,
        starttime,
        {{ quirk_stay_hour_count(boundaries('hour', 'starttime', 'end_of_last_hour')) }} as last_hour
    from stays
),

-- The clock starts a day early, for results from before admission.
hours as (
    select
        stay_id,
        starttime,
        {{ each_integer(-24, 'last_hour') }} as hr
    from counted
)

select
    stay_id,
    hr,
    starttime + hr * interval '1' hour as endtime
from hours
