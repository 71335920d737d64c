-- The doses and infusions of the seed drugs, with one row for each that was charted. CLIF has no time of entry.
with rates as (
    select
        *,
        {{ each_integer(1, 'charted_rows') }} as nth
    from {{ ref('clif_infusion_rates') }}
    where not is_vasoactive
),

given as (
    select
        hadm_id,
        drug,
        'administration' as evidence,
        charttime as starttime,
        charttime as endtime,
        route,
        amount,
        amount_unit,
        strength,
        rejection
    from {{ ref('clif_single_doses') }}
    union all
    select
        hadm_id,
        drug,
        'infusion' as evidence,
        starttime,
        endtime,
        route,
        dose * {{ elapsed('hour', 'starttime', 'endtime') }} as amount,
        amount_unit,
        strength,
        case
            when not is_running then 'no rate above 0'
            when nth > 1 then 'repeat'
            when endtime = starttime then 'outside the admission of any ICU stay'
        end as rejection
    from rates
    union all
    select
        hadm_id,
        drug,
        'infusion' as evidence,
        charttime as starttime,
        null as endtime,
        route,
        null as amount,
        null as amount_unit,
        null as strength,
        rejection
    from {{ ref('clif_infusion_entries') }}
    where rejection is not null and at_most is null
),

-- A mass is in mcg so far.
scaled as (
    select
        given.*,
        case when given.amount_unit = 'mcg' and drugs.unit <> 'mcg' then 'mg' else given.amount_unit end as scaled_unit,
        given.amount / case when given.amount_unit = 'mcg' and drugs.unit <> 'mcg' then 1000 else 1 end as scaled_amount
    from given
    inner join {{ ref('drugs') }} as drugs on given.drug = drugs.drug
)

select
    admissions.admission_id as filed_under,
    scaled.drug,
    scaled.evidence,
    scaled.starttime,
    scaled.endtime,
    cast(null as timestamp) as storetime,
    replace(scaled.route, '_', ' ') as route,
    {{ as_double(rounded('scaled.scaled_amount', 6)) }} as amount,
    scaled.scaled_unit as amount_unit,
    scaled.strength,
    scaled.rejection
from scaled
left join {{ ref('clif_admissions') }} as admissions on scaled.hadm_id = admissions.hadm_id
