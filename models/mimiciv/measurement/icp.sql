-- Intracranial pressure: the highest valid reading at each charting time. Items and range are in the seed chart_items.
with readings as (
    {{ chart_readings('icp', options=['true_zeros']) }}
)

select
    max(subject_id) as subject_id,
    stay_id,
    charttime,
    max(reading) as icp
from readings
group by stay_id, charttime
