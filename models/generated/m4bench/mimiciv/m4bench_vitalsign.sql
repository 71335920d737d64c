-- Written by `make generate` from models/mimiciv/measurement/vitalsign.sql. Edit that, not this.
-- Vital signs: the mean of the valid readings at each charting time. Items and ranges are in the seed chart_items.
with readings as (
    {{ chart_readings('vitalsign', options=['alternate_items', 'implausible_values']) }}
)

select
    max(subject_id) as subject_id,
    stay_id,
    charttime,
    {{ pivot('mean', ['heart_rate', 'sbp', 'dbp', 'mbp', 'sbp_ni', 'dbp_ni', 'mbp_ni', 'resp_rate']) }},
    {{ rounded_temperature(exact_mean(reading_of('temperature'))) }} as temperature,
    {{ pivot('max', ['temperature_site'], 'value') }},
    {{ pivot('mean', ['spo2', 'glucose']) }}
from readings
where stay_id is not null
group by stay_id, charttime
