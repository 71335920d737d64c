-- Each charted oxygen flow, with up to four devices charted at the same time. A device alone makes no row.
with readings as (
    {{ chart_readings('oxygen_delivery') }}
),

ranked_flows as (
    select
        *,
        row_number() over (
            partition by subject_id, charttime, measure
            order by storetime desc nulls last, reading desc nulls last, stay_id desc
        ) as place
    from readings
    where measure <> 'device' and value is not null
),

flows as (
    select
        subject_id,
        max(stay_id) as stay_id,
        charttime,
        {{ pivot('max', ['o2_flow', 'o2_flow_additional']) }}
    from ranked_flows
    where place = 1
    group by subject_id, charttime
),

ranked_devices as (
    select
        *,
        row_number() over (partition by subject_id, charttime order by {{ oxygen_device_ranking() }}) as place
    from readings
    where measure = 'device'
),

devices as (
    select
        subject_id,
        charttime,
        max(case when place = 1 then value end) as o2_delivery_device_1,
        max(case when place = 2 then value end) as o2_delivery_device_2,
        max(case when place = 3 then value end) as o2_delivery_device_3,
        max(case when place = 4 then value end) as o2_delivery_device_4
    from ranked_devices
    group by subject_id, charttime
)

select
    flows.*,
    devices.o2_delivery_device_1,
    devices.o2_delivery_device_2,
    devices.o2_delivery_device_3,
    devices.o2_delivery_device_4
from flows
left join devices on flows.subject_id = devices.subject_id and flows.charttime = devices.charttime
