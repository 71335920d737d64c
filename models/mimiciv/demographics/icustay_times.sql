-- The first and last heart rate of each stay, whatever their values: when the patient was on the monitor.
-- A stay without any has NULL.
with heart_rates as (
    -- Every charted row of the heart rate item, valid or not.
    {{ chart_readings('icustay_times') }}
),

monitoring as (
    select
        stay_id,
        min(charttime) as intime_hr,
        max(charttime) as outtime_hr
    from heart_rates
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
