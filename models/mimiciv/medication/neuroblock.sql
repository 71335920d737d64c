-- Continuous infusions of neuromuscular blockers, in the units charted. Items are in the seed input_items.
-- A bolus, which has no rate, is left out, and so is a row at a rate of 0.
select
    inputs.stay_id,
    inputs.orderid,
    inputs.rate as drug_rate,
    inputs.amount as drug_amount,
    inputs.starttime,
    inputs.endtime
from {{ ref('stg_inputevents') }} as inputs
inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
where
    items.concept = 'neuroblock'
    and inputs.rate is not null and (inputs.rate <> 0 {{ quirk_zero_rate() }})
    -- Under `corrected`, all of the items count.
    and {{ in_force('items', ['drug_lists']) }}
