-- The vital signs, oxygen devices and coma scale that NEWS2 reads.
with delivery as (
    {{ chart_readings('oxygen_delivery') }}
),

devices as (
    select
        stay_id,
        charttime,
        max(case when trim(value) = 'None' then 0 else 1 end) as oxygen
    from delivery
    where measure = 'device' and trim(value) <> ''
    group by stay_id, charttime
),

-- Alert is a GCS of 15 or, where a tube prevents speech, open eyes and obeying commands.
alertness as (
    select
        stay_id,
        charttime,
        case
            when total = 15 or (is_untestable and eyes = 4 and motor = 6) then 1
            when total is not null or (is_untestable and eyes is not null and motor is not null) then 0
        end as consciousness
    from {{ ref('gcs_assessments') }}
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
    {{ as_double('vitals.temperature') }} as temperature
from {{ ref('vitalsign') }} as vitals
full outer join devices using (stay_id, charttime)
full outer join alertness using (stay_id, charttime)
where stay_id is not null and charttime is not null
