-- Angiotensin II infusions, in mcg/kg/min. A row at a rate of 0 is left out. A missing or rejected rate is NULL.
select
    charted.stay_id,
    charted.linkorderid,
    charted.vaso_rate,
    charted.amount as vaso_amount,
    charted.starttime,
    charted.endtime
from {{ ref('vasoactive_rows') }} as charted
where
    charted.drug = 'angiotensin_ii'
    and (charted.vaso_rate is distinct from 0 {{ quirk_zero_rate() }})
    -- Under `corrected`, all of the drug's items count.
    and {{ in_force('charted', ['angiotensin_ii']) }}
