-- Written by `make generate` from models/mimiciv/inputs/antibiotic_doses.sql. Edit that, not this.
-- Antibiotics that were charted as given in the ICU while no order of one ran. Orders are timed to the hour and doses
-- are late, so an order covers 2 hours more at each end. The items are in the seed input_items.
with given as (
    select
        stays.hadm_id,
        inputs.stay_id,
        items.label as antibiotic,
        inputs.starttime,
        greatest(inputs.starttime, inputs.endtime) as endtime
    from {{ ref('stg_inputevents') }} as inputs
    inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
    inner join {{ ref('stg_icustays') }} as stays on inputs.stay_id = stays.stay_id
    where
        -- By default, antifungals count.
        (items.concept = 'antibiotic' or (items.concept = 'antifungal' and {{ option('antibiotic_antifungals') }}))
        and {{ in_force('items', ['drug_lists']) }}
        and inputs.starttime is not null
        and coalesce(inputs.amount > 0, true)
)

select
    given.stay_id,
    given.antibiotic,
    'inputevents' as antibiotic_source,
    given.starttime,
    given.endtime
from given
where not exists (
    select 1 from {{ ref('m4bench_antibiotic') }} as orders
    where
        orders.hadm_id = given.hadm_id
        and orders.starttime - interval '2' hour <= given.starttime
        and coalesce(orders.stoptime + interval '2' hour >= given.starttime, true)
)
