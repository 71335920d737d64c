-- Orders for angiotensin-converting-enzyme inhibitors, by any route.

-- Each prescribed `drug` whose name holds one of the class's fragments from the seed drug_names.
with named as (
    {{ drugs_named_for('acei', options=['drug_lists']) }}
)

select
    orders.subject_id,
    orders.hadm_id,
    orders.drug as acei,
    orders.starttime,
    orders.stoptime
from {{ ref('stg_prescriptions') }} as orders
inner join named on orders.drug = named.drug
-- An order that stops before it starts is left out. One with an unknown time is kept.
where coalesce(orders.stoptime >= orders.starttime, true) {{ quirk_reversed_intervals() }}
