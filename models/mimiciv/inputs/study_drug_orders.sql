-- The prescriptions of the seed drugs, each with the pharmacy's frequency.

-- Each different `wording` that names a `drug`, with the `rejection` of a flush, a cream and the like.
with named as (
    {{ drugs_named_in(ref('stg_prescriptions'), 'drug') }}
),

frequencies as (
    select
        pharmacy_id,
        min(frequency) as frequency
    from {{ ref('stg_pharmacy') }}
    group by pharmacy_id
)

select
    orders.subject_id as filed_under,
    named.drug,
    orders.starttime,
    orders.stoptime as endtime,
    cast(null as timestamp) as storetime,
    orders.route,
    -- The amount of a drip is the bag, and that of a patient's own pump mostly the syringe.
    case
        when upper(trim(coalesce(orders.route, ''))) not in ('IV DRIP', 'IVPCA')
            then {{ amount_in('orders.dose_val_rx') }}
    end as amount,
    orders.dose_unit_rx as amount_unit,
    case when named.drug = 'albumin' then {{ albumin_strength('orders.drug') }} end as strength,
    frequencies.frequency,
    named.rejection
from {{ ref('stg_prescriptions') }} as orders
inner join named on orders.drug = named.wording
left join frequencies on orders.pharmacy_id = frequencies.pharmacy_id
