-- Each stay's hours. Hour 0 ends at the first whole hour at or after entry, and the last hour holds the exit.
-- A stay that has not ended runs to the last of SOFA's measurements.
with open_stays as (
    select
        periods.stay_id,
        max(measured.charttime) as last_measured
    from {{ ref('clif_charting_periods') }} as periods
    inner join {{ ref('clif_sofa_measurements') }} as measured on periods.stay_id = measured.stay_id
    where periods.outtime is null and measured.charttime between periods.intime and periods.period_end
    group by periods.stay_id
),

bounds as (
    select
        stays.stay_id,
        stays.intime as starttime,
        coalesce(stays.outtime, open_stays.last_measured, stays.intime) as endtime
    from {{ ref('clif_stays') }} as stays
    left join open_stays on stays.stay_id = open_stays.stay_id
),

whole_hours as (
    select
        stay_id,
        {{ hour_ending('starttime') }} as end_of_hour_0,
        {{ hour_ending('endtime') }} as end_of_last_hour
    from bounds
),

-- The clock starts a day early, for results from before ICU entry.
hours as (
    select
        stay_id,
        end_of_hour_0,
        {{ each_integer(-24, boundaries('hour', 'end_of_hour_0', 'end_of_last_hour')) }} as hr
    from whole_hours
)

select
    stay_id,
    hr,
    end_of_hour_0 + hr * interval '1' hour as endtime
from hours
