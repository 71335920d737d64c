-- Vital signs: the mean of the valid readings at each charting time. Items and ranges are in the seed chart_items.
with readings as (
    {{ chart_readings('vitalsign', options=['alternate_items', 'implausible_values']) }}
)

select
    max(subject_id) as subject_id,
    stay_id,
    charttime,
    {{ mean_of('heart_rate') }} as heart_rate,
    {{ mean_of('sbp') }} as sbp,
    {{ mean_of('dbp') }} as dbp,
    {{ mean_of('mbp') }} as mbp,
    {{ mean_of('sbp_ni') }} as sbp_ni,
    {{ mean_of('dbp_ni') }} as dbp_ni,
    {{ mean_of('mbp_ni') }} as mbp_ni,
    {{ mean_of('resp_rate') }} as resp_rate,
    {{ rounded(quirk_temperature_rounding(mean_of('temperature')), 2) }} as temperature,
    max(value) filter (where measure = 'temperature_site') as temperature_site,
    {{ mean_of('spo2') }} as spo2,
    {{ mean_of('glucose') }} as glucose
from readings
where stay_id is not null
group by stay_id, charttime
