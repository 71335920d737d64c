-- Each episode of a ventilator, by tube or mask, or of high-flow oxygen.
select
    stay_id,
    starttime,
    endtime,
    ventilation_status
from {{ ref('clif_ventilation') }}
where ventilation_status in ('InvasiveVent', 'NonInvasiveVent', 'HFNC')
