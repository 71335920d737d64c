-- Ventilator settings and readings at each charting time. Items and valid ranges are in the seed chart_items.
with readings as (
    {{ chart_readings('ventilator_setting') }}
)

select
    subject_id,
    max(stay_id) as stay_id,
    charttime,
    {{ pivot('max', [
        'respiratory_rate_set', 'respiratory_rate_total', 'respiratory_rate_spontaneous', 'minute_volume',
        'tidal_volume_set', 'tidal_volume_observed', 'tidal_volume_spontaneous',
        'plateau_pressure', 'peep', 'fio2', 'flow_rate',
    ]) }},
    {{ pivot('max', ['ventilator_mode', 'ventilator_mode_hamilton', 'ventilator_type'], 'value') }}
from readings
where value is not null and stay_id is not null
group by subject_id, charttime
