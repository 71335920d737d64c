-- The vital signs, oxygen devices and coma scale that NEWS2 reads.

-- Of several values at one time, such as an arterial and a cuff pressure, the largest counts.
with vitals as (
    select
        periods.stay_id,
        readings.charttime,
        max(readings.reading) filter (where readings.variable = 'resp_rate') as resp_rate,
        max(readings.reading) filter (where readings.variable = 'spo2') as spo2,
        max(readings.reading) filter (where readings.variable = 'sbp') as sbp,
        max(readings.reading) filter (where readings.variable = 'heart_rate') as heart_rate,
        max(readings.reading) filter (where readings.variable = 'temperature') as temperature
    from {{ ref('clif_vital_readings') }} as readings
    inner join {{ ref('clif_charting_periods') }} as periods
        on readings.hadm_id = periods.hadm_id and readings.charttime between periods.period_start and periods.period_end
    where readings.variable in ('resp_rate', 'spo2', 'sbp', 'heart_rate', 'temperature')
    group by periods.stay_id, readings.charttime
),

devices as (
    select
        periods.stay_id,
        support.recorded_dttm as charttime,
        max(case when support.device_category = 'room_air' then 0 else 1 end) as oxygen
    from {{ ref('stg_clif_respiratory_support') }} as support
    inner join {{ ref('clif_charting_periods') }} as periods
        on
            support.hospitalization_id = periods.hadm_id
            and support.recorded_dttm between periods.period_start and periods.period_end
    -- A word that CLIF does not have, such as `unknown` or `none`, says nothing.
    inner join {{ ref('clif_ventilation_evidence') }} as listed
        on listed.field = 'device_category' and support.device_category = listed.value
    group by periods.stay_id, support.recorded_dttm
),

-- Alert is a GCS of 15 or, where a tube prevents speech, open eyes and obeying commands.
alertness as (
    select
        stay_id,
        charttime,
        -- Copied by `make generate` from news2_observations, step alertness.
        case
            when total = 15 or (is_untestable and eyes = 4 and motor = 6) then 1
            when total is not null or (is_untestable and eyes is not null and motor is not null) then 0
        end as consciousness
        -- End of the copy.
    from {{ ref('clif_gcs_assessments') }}
)

select
    stay_id,
    charttime,
    vitals.resp_rate,
    vitals.spo2,
    devices.oxygen,
    vitals.sbp,
    vitals.heart_rate,
    alertness.consciousness,
    vitals.temperature
from vitals
full outer join devices using (stay_id, charttime)
full outer join alertness using (stay_id, charttime)
