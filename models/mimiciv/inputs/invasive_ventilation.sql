-- Each episode of invasive ventilation. A mask, or a tracheostomy without a ventilator mode, is none.
select
    stay_id,
    starttime,
    endtime
from {{ ref('ventilation') }}
where ventilation_status = 'InvasiveVent'
