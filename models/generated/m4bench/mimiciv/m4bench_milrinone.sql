-- Written by `make generate` from models/mimiciv/medication/milrinone.sql. Edit that, not this.
-- Milrinone infusions, in mcg/kg/min. A row at a rate of 0 is left out. A missing or rejected rate is NULL.
select
    stay_id,
    linkorderid,
    vaso_rate,
    amount as vaso_amount,
    starttime,
    endtime
from {{ ref('m4bench_vasoactive_rows') }}
where
    drug = 'milrinone'
    and (vaso_rate is distinct from 0 {{ quirk_zero_rate() }})
