-- The periods in which a vasoactive drug ran at a rate that was rejected. A bolus has no rate, and is not one of them.
select
    charted.stay_id,
    charted.drug,
    charted.starttime,
    charted.endtime
from {{ ref('vasoactive_rows') }} as charted
where
    charted.rejection is not null
    -- Under `corrected`, all of a drug's items count.
    and {{ in_force('charted', ['alternate_items', 'angiotensin_ii']) }}
