-- Written by `make generate` from models/mimiciv/inputs/weight_readings.sql. Edit that, not this.
-- Each valid admission (`admit`) or `daily` weight in the chart, in kg. Items and ranges are in the seed chart_items.
with readings as (
    {{ chart_readings('weight_durations', options=['alternate_items', 'weight_range', 'implausible_values']) }}
),

valid as (
    select
        *,
        bool_or(measure = 'admit') over (partition by stay_id) as has_kilograms,
        row_number() over (partition by stay_id, measure order by charttime, reading) as nth
    from readings
    where reading is not null
),

-- The admission weight in pounds mostly repeats the one in kg, so only the first counts, in a stay that lacks that.
weights as (
    select
        stay_id,
        charttime,
        case when measure = 'daily' then 'daily' else 'admit' end as weight_type,
        reading as weight
    from valid
    where measure <> 'admit_in_pounds' or (nth = 1 and not has_kilograms)
)

select
    stay_id,
    charttime,
    weight_type,
    -- To the gram.
    {{ quirk_weight_precision(as_double(rounded('weight', 3))) }} as weight
from weights
