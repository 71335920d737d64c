-- Each valid volume, rate and pressure of a ventilator. The items and ranges are in the seeds chart_items and
-- variables. PEEP is the setting alone: `ventilator_setting` mixes it with the total that is measured.
with readings as (
    {{ chart_readings('ventilation_mechanics', variables=['peep', 'plateau_pressure', 'tidal_volume_set']) }}
)

select
    stay_id,
    charttime,
    measure,
    reading
from readings
where reading is not null and charttime is not null
