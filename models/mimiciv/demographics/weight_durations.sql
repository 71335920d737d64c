-- Body weight as a step function: each reading holds until the next. Of simultaneous readings the heaviest holds.
with readings as (
    {{ chart_readings('weight_durations', options=['weight_range']) }}
),

weights as (
    select
        readings.stay_id,
        readings.charttime,
        readings.measure as weight_type,
        {{ body_weight('readings.reading') }} as weight,
        stays.intime,
        {{ add_hours('stays.intime', -weight_rules().margin_hours) }} as before_stay,
        {{ add_hours('stays.outtime', weight_rules().margin_hours) }} as after_stay,
        row_number() over (
            partition by readings.stay_id, readings.measure order by readings.charttime, readings.reading
        ) as nth_of_type
    from readings
    inner join {{ ref('stg_icustays') }} as stays on readings.stay_id = stays.stay_id
    where readings.reading is not null
),

starts as (
    select
        *,
        -- The first admission weight stands for the weight on arrival, however late it was charted.
        case when weight_type = 'admit' and nth_of_type = 1 then before_stay else charttime end as starttime
    from weights
),

steps as (
    select
        *,
        row_number() over in_order as nth,
        coalesce(lead(starttime) over in_order, after_stay) as endtime
    from starts
    window in_order as (partition by stay_id order by starttime nulls first, weight, weight_type)
)

select
    stay_id,
    starttime,
    endtime,
    weight,
    weight_type
from steps
union all
-- A stay that was first weighed after entry has that weight filled backwards.
select
    stay_id,
    before_stay as starttime,
    starttime as endtime,
    weight,
    weight_type
from steps
where nth = 1 and starttime > intime
