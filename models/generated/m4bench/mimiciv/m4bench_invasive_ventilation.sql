-- Written by `make generate` from models/mimiciv/inputs/invasive_ventilation.sql. Edit that, not this.
-- Each episode of invasive ventilation. A mask, or a tracheostomy without a ventilator mode, is none.
select
    stay_id,
    starttime,
    endtime
from {{ ref('m4bench_ventilation') }}
where ventilation_status = 'InvasiveVent'
