-- Each episode of invasive ventilation.
select
    stay_id,
    starttime,
    endtime
from {{ ref('clif_ventilation') }}
where ventilation_status = 'InvasiveVent'
