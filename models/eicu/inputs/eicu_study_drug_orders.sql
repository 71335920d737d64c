-- The orders of the seed drugs. The name decides which drug it is, and the code only where there is no name.

-- Each different `wording` that names a `drug`, with the `rejection` of a flush, a cream and the like.
with named as (
    {{ drugs_named_in(ref('stg_eicu_medication'), 'drugname') }}
),

codes as (
    {{ drug_codes(ref('drugs'), 'eicu_hicl') }}
),

orders as (
    select
        orders.*,
        named.drug,
        named.rejection
    from {{ ref('stg_eicu_medication') }} as orders
    inner join named on orders.drugname = named.wording
    union all
    select
        orders.*,
        codes.drug,
        cast(null as {{ text_type() }}) as rejection
    from {{ ref('stg_eicu_medication') }} as orders
    inner join codes on orders.drughiclseqno = codes.code
    where coalesce(trim(orders.drugname), '') = ''
),

-- Orders that differ only in when they were entered are one.
numbered as (
    select
        *,
        row_number() over (
            partition by
                patientunitstayid, drugstartoffset, drugstopoffset, drug, drugname, drughiclseqno, dosage, routeadmin,
                frequency, prn, drugordercancelled
            order by drugorderoffset nulls last
        ) as nth
    from orders
),

-- A dosage is a number and a unit. A number in the name is the vial's, and never the dose.
dosages as (
    select
        dosage,
        {{ amount_in(captured('dosage', '^ *([0-9.,]+)')) }} as amount,
        {{ captured('dosage', '^ *[0-9.,]+([^0-9.,].*)$') }} as amount_unit
    from (select distinct medication.dosage from {{ ref('stg_eicu_medication') }} as medication) as used
)

select
    orders.patientunitstayid as filed_under,
    orders.drug,
    {{ at_offset('orders.drugstartoffset') }} as starttime,
    -- A stop of 0 stands for none.
    {{ at_offset('nullif(orders.drugstopoffset, 0)') }} as endtime,
    {{ at_offset('orders.drugorderoffset') }} as storetime,
    orders.routeadmin as route,
    dosages.amount,
    dosages.amount_unit,
    case when orders.drug = 'albumin' then {{ albumin_strength('orders.drugname') }} end as strength,
    case when lower(orders.prn) = 'yes' then 'as needed' else orders.frequency end as frequency,
    case
        when orders.rejection is not null then orders.rejection
        when lower(orders.drugordercancelled) = 'yes' then 'cancelled'
        when orders.nth > 1 then 'repeat'
    end as rejection
from numbered as orders
left join dosages on orders.dosage = dosages.dosage
