-- Quick SOFA for every hour of the hourly SOFA (Seymour 2016). Each input is the hour's worst or, in an hour without
-- one, the latest that is still recent. The bands are in macros/clinical/qsofa.sql.
{% set valid_until = add_hours('charttime', 'carry_hours') %}
{% set next_hour = 'lead(own_hour) over (partition by stay_id, measure order by charttime)' %}

with assessments as (
    {{ assessed_gcs() }}
),

readings as (
    {% for table, measure, carry in [
        (ref('vitalsign'), 'resp_rate', 'qsofa_vital_carry_hours'),
        (ref('vitalsign'), 'sbp', 'qsofa_vital_carry_hours'),
        ('assessments', 'gcs', 'qsofa_gcs_carry_hours'),
    ] %}
    select
        stay_id,
        charttime,
        {{ hour_ending('charttime') }} as own_hour,
        '{{ measure }}' as measure,
        {{ measure }} as reading,
        {{ option(carry) }} as carry_hours
    from {{ table }}
    where {{ measure }} is not null
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

reach as (
    select
        *,
        least(
            {{ boundaries('hour', 'own_hour', valid_until) }},
            {{ boundaries('hour', 'own_hour', next_hour) }} - 1
        ) as further_hours
    from readings
),

carried as (
    select
        *,
        {{ each_integer(0, 'greatest(further_hours, 0)') }} as hours_on
    from reach
),

by_hour as (
    select
        stay_id,
        {{ add_hours('own_hour', 'hours_on') }} as hour_end,
        {{ pivot('max', ['resp_rate']) }},
        {{ pivot('min', ['sbp', 'gcs']) }}
    from carried
    group by stay_id, hour_end
),

components as (
    select
        stays.subject_id,
        stays.hadm_id,
        clock.stay_id,
        cast(clock.hr as integer) as hr,
        {{ add_hours('clock.endtime', -1) }} as starttime,
        clock.endtime,
        by_hour.resp_rate,
        by_hour.sbp,
        cast(round(by_hour.gcs) as integer) as gcs,
        {{ compared_points(qsofa_bands().resp_rate_score) }} as resp_rate_score,
        {{ compared_points(qsofa_bands().sbp_score) }} as sbp_score,
        {{ compared_points(qsofa_bands().gcs_score) }} as gcs_score
    from {{ ref('icustay_hourly') }} as clock
    inner join {{ ref('stg_icustays') }} as stays on clock.stay_id = stays.stay_id
    left join by_hour on clock.stay_id = by_hour.stay_id and clock.endtime = by_hour.hour_end
    where clock.hr >= 0
)

select
    *,
    {{ total_points(qsofa_bands()) }} as qsofa,
    {{ count_known(qsofa_bands()) }} as components_measured
from components
