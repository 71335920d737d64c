-- The lowest, highest and mean vital signs of the first day. A mean is over the charting times that have a value, not
-- weighted by time. Every stay has a row, with NULL for what was not measured.
-- `exact_mean` adds in decimals of 9 places, so that the order of the rows cannot matter.
select
    stays.subject_id,
    stays.stay_id,
    min(vitals.heart_rate) as heart_rate_min,
    max(vitals.heart_rate) as heart_rate_max,
    {{ exact_mean('vitals.heart_rate') }} as heart_rate_mean,
    min(vitals.sbp) as sbp_min,
    max(vitals.sbp) as sbp_max,
    {{ exact_mean('vitals.sbp') }} as sbp_mean,
    min(vitals.dbp) as dbp_min,
    max(vitals.dbp) as dbp_max,
    {{ exact_mean('vitals.dbp') }} as dbp_mean,
    min(vitals.mbp) as mbp_min,
    max(vitals.mbp) as mbp_max,
    {{ exact_mean('vitals.mbp') }} as mbp_mean,
    min(vitals.resp_rate) as resp_rate_min,
    max(vitals.resp_rate) as resp_rate_max,
    {{ exact_mean('vitals.resp_rate') }} as resp_rate_mean,
    min(vitals.temperature) as temperature_min,
    max(vitals.temperature) as temperature_max,
    {{ exact_mean('vitals.temperature') }} as temperature_mean,
    min(vitals.spo2) as spo2_min,
    max(vitals.spo2) as spo2_max,
    {{ exact_mean('vitals.spo2') }} as spo2_mean,
    min(vitals.glucose) as glucose_min,
    max(vitals.glucose) as glucose_max,
    {{ exact_mean('vitals.glucose') }} as glucose_mean
from {{ ref('first_days') }} as stays
left join {{ ref('vitalsign') }} as vitals
    on stays.stay_id = vitals.stay_id and vitals.charttime between stays.window_start and stays.window_end
group by stays.subject_id, stays.stay_id
