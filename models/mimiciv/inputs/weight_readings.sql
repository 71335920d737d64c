-- Each valid admission (`admit`) or `daily` weight in the chart, in kg. Items and ranges are in the seed chart_items.
with readings as (
    {{ chart_readings('weight_durations', options=['weight_range', 'implausible_values']) }}
),

weights as (
    select
        stay_id,
        charttime,
        measure as weight_type,
        reading as weight
    from readings
    where reading is not null
)

select
    stay_id,
    charttime,
    weight_type,
    -- To the gram.
    {{ quirk_weight_precision(as_double(rounded('weight', 3))) }} as weight
from weights
