-- Written by `make generate` from models/mimiciv/measurement/ventilator_setting.sql. Edit that, not this.
-- Ventilator settings and readings at each charting time. Items and valid ranges are in the seed chart_items.
with readings as (
    {{ chart_readings('ventilator_setting', options=['implausible_values']) }}
)

select
    subject_id,
    max(stay_id) as stay_id,
    charttime,
    max(reading) filter (where measure = 'respiratory_rate_set') as respiratory_rate_set,
    max(reading) filter (where measure = 'respiratory_rate_total') as respiratory_rate_total,
    max(reading) filter (where measure = 'respiratory_rate_spontaneous') as respiratory_rate_spontaneous,
    max(reading) filter (where measure = 'minute_volume') as minute_volume,
    max(reading) filter (where measure = 'tidal_volume_set') as tidal_volume_set,
    max(reading) filter (where measure = 'tidal_volume_observed') as tidal_volume_observed,
    max(reading) filter (where measure = 'tidal_volume_spontaneous') as tidal_volume_spontaneous,
    max(reading) filter (where measure = 'plateau_pressure') as plateau_pressure,
    max(reading) filter (where measure = 'peep') as peep,
    max(reading) filter (where measure = 'fio2') as fio2,
    max(reading) filter (where measure = 'flow_rate') as flow_rate,
    max(value) filter (where measure = 'ventilator_mode') as ventilator_mode,
    max(value) filter (where measure = 'ventilator_mode_hamilton') as ventilator_mode_hamilton,
    max(value) filter (where measure = 'ventilator_type') as ventilator_type
from readings
where value is not null and stay_id is not null
group by subject_id, charttime
