-- Each database's doses, infusions and orders, with their words read: the route, the frequency and the dose's unit.
with given as (
    {{ of_each_source('study_drugs_given') }}
),

orders as (
    {{ of_each_source('study_drug_orders') }}
),

entries as (
    select
        source,
        filed_under,
        drug,
        evidence,
        starttime,
        endtime,
        storetime,
        route,
        amount,
        amount_unit,
        strength,
        cast(null as {{ text_type() }}) as frequency,
        rejection
    from given
    union all
    select
        source,
        filed_under,
        drug,
        'order' as evidence,
        starttime,
        endtime,
        storetime,
        route,
        amount,
        amount_unit,
        strength,
        frequency,
        rejection
    from orders
),

used as (
    select
        route,
        amount_unit
    from given
    union distinct
    select
        route,
        amount_unit
    from orders
),

-- Each different `wording`, with the `value` that the seed words gives it.
routes as (
    {{ words_of('route', 'used', 'route') }}
),

units as (
    {{ words_of('dose_unit', 'used', 'amount_unit') }}
),

frequencies as (
    {{ words_of('frequency', 'orders', 'frequency') }}
),

schedules as (
    select
        wording,
        value as kind,
        case
            when value = '24 / hours'
                then 24 / nullif({{ number_in('lower(wording)', '^[^0-9]*([0-9]{1,6}) ?h') }}, 0)
            else {{ number_in('value') }}
        end as doses_per_day
    from frequencies
)

select
    entries.source,
    entries.filed_under,
    entries.drug,
    entries.evidence,
    entries.starttime,
    -- A single dose ends when it starts. An end before the start is unknown.
    case
        when entries.evidence = 'administration' or schedules.kind in ('once', 'dispensed') then entries.starttime
        when entries.endtime >= entries.starttime then entries.endtime
    end as endtime,
    entries.storetime,
    routes.value as route,
    -- In the drug's own unit. Tablets, ranges and doses by weight have none.
    case
        when entries.amount <= 0 then null
        -- These state a bag, a withdrawal from a cabinet, or a patch's rate.
        when schedules.kind in ('continuous', 'dispensed') or routes.value = 'transdermal' then null
        when units.value = drugs.unit then entries.amount
        when (units.value = 'g' and drugs.unit = 'mg') or (units.value = 'mg' and drugs.unit = 'mcg')
            then entries.amount * 1000
        when (units.value = 'mg' and drugs.unit = 'g') or (units.value = 'mcg' and drugs.unit = 'mg')
            then entries.amount / 1000
        when units.value = 'mL' then entries.amount * entries.strength
    end as dose,
    schedules.doses_per_day,
    case
        when entries.rejection is not null then entries.rejection
        when routes.value = 'not_systemic' then 'not systemic'
        when drugs.drug_class = 'corticosteroid' and routes.value in ('rectal', 'transdermal') then 'not systemic'
        {% if option('as_needed_orders') == 'left_out' %}
        when schedules.kind = 'as_needed' then 'as needed'
        {% endif %}
    end as rejection
from entries
inner join {{ ref('drugs') }} as drugs on entries.drug = drugs.drug
left join routes on entries.route = routes.wording
left join units on entries.amount_unit = units.wording
left join schedules on entries.frequency = schedules.wording
