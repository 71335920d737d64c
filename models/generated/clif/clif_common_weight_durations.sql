-- Written by `make generate` from models/mimiciv/demographics/weight_durations.sql. Edit that, not this.
-- Body weight in kg as a step function: each reading holds until the next. The definition is mimic-code's.
with weights as (
    select
        readings.stay_id,
        readings.charttime,
        readings.weight_type,
        readings.weight,
        stays.intime,
        ends.endtime as outtime,
        row_number() over (
            partition by readings.stay_id, readings.weight_type order by readings.charttime, readings.weight
        ) as nth_of_type
    from {{ ref('clif_weight_readings') }} as readings
    inner join {{ ref('clif_stays') }} as stays on readings.stay_id = stays.stay_id
    inner join {{ ref('clif_stay_ends') }} as ends on readings.stay_id = ends.stay_id
),

-- The first admission weight (on a tie, the lightest) stands for the weight on arrival, however late it was charted.
starts as (
    select
        *,
        case
            when weight_type = 'admit' and nth_of_type = 1 then intime - interval '2' hour
            else charttime
        end as starttime
    from weights
),

-- Of weights that start together the heaviest holds, and the others have no length.
steps as (
    select
        *,
        row_number() over in_order as nth,
        coalesce(lead(starttime) over in_order, outtime + interval '2' hour) as endtime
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
-- A weight that would end before it starts is left out. One without an end is kept.
where coalesce(endtime >= starttime, true) {{ quirk_reversed_intervals() }}
union all
-- A first weight that starts after ICU entry is filled backwards.
select
    stay_id,
    intime - interval '2' hour as starttime,
    starttime as endtime,
    weight,
    weight_type
from steps
where nth = 1 and starttime > intime
