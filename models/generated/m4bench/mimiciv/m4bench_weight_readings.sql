-- Written by `make generate` from models/mimiciv/inputs/weight_readings.sql. Edit that, not this.
-- Each valid admission (`admit`) or `daily` weight in the chart, in kg. Items and ranges are in the seed chart_items.
with readings as (
    {{ chart_readings('weight_durations', options=['weight_range', 'implausible_values']) }}
)

select
    stay_id,
    charttime,
    measure as weight_type,
    {% if option('weight_precision') == 'grams' %}
    {{ as_double(rounded('reading', 3)) }} as weight
    {% else %}
    reading as weight
    {% endif %}
from readings
where reading is not null
