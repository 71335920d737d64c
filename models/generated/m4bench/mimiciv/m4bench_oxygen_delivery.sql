-- Written by `make generate` from models/mimiciv/measurement/oxygen_delivery.sql. Edit that, not this.
-- Each charted oxygen flow, with up to four devices charted at the same time.

-- Each charted flow (`reading`, in L/min) and device (`value`).
with readings as (
    {{ chart_readings('oxygen_delivery', options=['implausible_values']) }}
),

-- Of rival flows the last recorded wins, and then the highest.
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
        max(reading) filter (where measure = 'o2_flow') as o2_flow,
        max(reading) filter (where measure = 'o2_flow_additional') as o2_flow_additional
    from ranked_flows
    where place = 1
    group by subject_id, charttime
),

-- The last recorded device is the first. Repeated and empty ones each take a place.
ranked_devices as (
    select
        *,
        row_number() over (
            partition by subject_id, charttime
            order by {{ quirk_oxygen_device_order('storetime desc nulls last, value desc nulls last') }}
        ) as place
    from readings
    where measure = 'device'
),

devices as (
    select
        subject_id,
        max(stay_id) as stay_id,
        charttime,
        count(value) > 0 as names_device,
        max(case when place = 1 then value end) as o2_delivery_device_1,
        max(case when place = 2 then value end) as o2_delivery_device_2,
        max(case when place = 3 then value end) as o2_delivery_device_3,
        max(case when place = 4 then value end) as o2_delivery_device_4
    from ranked_devices
    group by subject_id, charttime
)

-- A named device needs no flow.
select
    coalesce(flows.subject_id, devices.subject_id) as subject_id,
    case when flows.charttime is null then devices.stay_id else flows.stay_id end as stay_id,
    coalesce(flows.charttime, devices.charttime) as charttime,
    flows.o2_flow,
    flows.o2_flow_additional,
    devices.o2_delivery_device_1,
    devices.o2_delivery_device_2,
    devices.o2_delivery_device_3,
    devices.o2_delivery_device_4
from flows
full outer join devices on flows.subject_id = devices.subject_id and flows.charttime = devices.charttime
where flows.subject_id is not null or (devices.names_device {{ quirk_lone_items__oxygen_device() }})
