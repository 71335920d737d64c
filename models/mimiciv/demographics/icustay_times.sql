-- The first and last heart rate of each stay, whatever their values: when the patient was on the monitor.
-- A stay without any has NULL.
with heart_rates as (
    -- Every charted row of the heart rate item, valid or not.
    {{ chart_readings('icustay_times') }}
),

-- One that is more than 3 days outside its stay has the wrong date.
dated as (
    select
        heart_rates.stay_id,
        heart_rates.charttime,
        heart_rates.charttime < stays.intime - interval '72' hour
        or heart_rates.charttime > stays.outtime + interval '72' hour as is_misdated
    from heart_rates
    inner join {{ ref('stg_icustays') }} as stays on heart_rates.stay_id = stays.stay_id
),

monitoring as (
    select
        stay_id,
        min(charttime) as intime_hr,
        max(charttime) as outtime_hr
    from dated
    where not coalesce(is_misdated {{ quirk_outside_stay__heart_rates() }}, false)
    group by stay_id
)

select
    stays.subject_id,
    stays.hadm_id,
    stays.stay_id,
    monitoring.intime_hr,
    monitoring.outtime_hr
from {{ ref('stg_icustays') }} as stays
left join monitoring on stays.stay_id = monitoring.stay_id
