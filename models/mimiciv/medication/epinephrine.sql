-- Epinephrine infusions, in mcg/kg/min. A row at a rate of 0 is left out. A missing or rejected rate is NULL.
select
    stay_id,
    linkorderid,
    vaso_rate,
    amount as vaso_amount,
    starttime,
    endtime
from {{ ref('vasoactive_rows') }}
where
    drug = 'epinephrine'
    and (vaso_rate is distinct from 0 {{ quirk_zero_rate() }})
