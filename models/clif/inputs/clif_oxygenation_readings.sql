-- Each valid SpO2, FiO2, set PEEP and oxygen flow.
with readings as (
    select
        hadm_id,
        charttime,
        measure,
        reading
    from {{ ref('clif_respiratory_settings') }}
    where measure in ('fio2', 'peep', 'o2_flow')
    union all
    select
        hadm_id,
        charttime,
        variable as measure,
        reading
    from {{ ref('clif_vital_readings') }}
    where variable = 'spo2'
)

select
    periods.stay_id,
    readings.charttime,
    readings.measure,
    readings.reading
from readings
inner join {{ ref('clif_charting_periods') }} as periods
    on readings.hadm_id = periods.hadm_id and readings.charttime between periods.period_start and periods.period_end
where readings.reading is not null
