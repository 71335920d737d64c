-- Each valid volume, rate and pressure of a ventilator. PEEP is the setting, not `peep_obs`.
select
    periods.stay_id,
    readings.charttime,
    readings.measure,
    readings.reading
from {{ ref('clif_respiratory_settings') }} as readings
inner join {{ ref('clif_charting_periods') }} as periods
    on readings.hadm_id = periods.hadm_id and readings.charttime between periods.period_start and periods.period_end
where readings.measure not in ('fio2', 'o2_flow') and readings.reading is not null
