-- Each row of the medication administration record that names a drug of the seed drugs, with what was given.

-- Each different `wording` that names a `drug`, with the `rejection` of a flush, a cream and the like.
with named as (
    {{ drugs_named_in(ref('stg_emar'), 'medication') }}
),

events as (
    select
        emar.*,
        named.drug,
        named.rejection
    from {{ ref('stg_emar') }} as emar
    inner join named on emar.medication = named.wording
),

-- The row without an ordinal holds what was due. Each of the others is a vial or a tablet.
parts as (
    select
        emar_id,
        route,
        parent_field_ordinal is not null and dose_given is not null as is_given,
        case when parent_field_ordinal is not null then {{ amount_in('dose_given') }} end as amount,
        lower(trim(coalesce(dose_given_unit, ''))) as amount_unit
    from {{ ref('stg_emar_detail') }}
    where emar_id in (select events.emar_id from events)
),

details as (
    select
        emar_id,
        min(route) as route,
        {{ exact_sum('amount') }} as amount,
        count(amount) = count(*) filter (where is_given) as is_whole,
        -- Amounts in different units have no sum.
        case
            when min(amount_unit) filter (where is_given) = max(amount_unit) filter (where is_given)
                then min(amount_unit) filter (where is_given)
        end as amount_unit
    from parts
    group by emar_id
),

prescribed as (
    select
        pharmacy_id,
        min(route) as route
    from {{ ref('stg_prescriptions') }}
    where drug_type = 'MAIN' and pharmacy_id in (select events.pharmacy_id from events)
    group by pharmacy_id
),

in_icu as (
    select distinct events.emar_id
    from events
    inner join {{ ref('stays') }} as stays
        on
            events.subject_id = stays.subject_id
            and events.charttime >= stays.intime and events.charttime < stays.outtime
),

classed as (
    select
        events.*,
        case when details.is_whole then details.amount end as amount,
        details.amount_unit,
        coalesce(prescribed.route, details.route) as route,
        in_icu.emar_id is not null as is_in_icu,
        case
            when
                lower(trim(events.event_txt)) in (
                    'administered', 'delayed administered', 'partial administered', 'administered in other location',
                    'administered bolus from iv drip', 'applied', 'removed existing / applied new'
                )
                or (coalesce(trim(events.event_txt), '') = '' and details.amount > 0)
                then 'administration'
            when lower(trim(events.event_txt)) in ('started', 'restarted') then 'infusion'
        end as evidence
    from events
    left join details on events.emar_id = details.emar_id
    left join prescribed on events.pharmacy_id = prescribed.pharmacy_id
    left join in_icu on events.emar_id = in_icu.emar_id
)

select
    subject_id,
    drug,
    evidence,
    charttime,
    storetime,
    route,
    case when evidence = 'administration' then amount end as amount,
    amount_unit,
    case when drug = 'albumin' then {{ albumin_strength('medication') }} end as strength,
    case
        when rejection is not null then rejection
        when evidence is null then 'not given, or only a check'
        when evidence = 'administration' and amount = 0 then 'amount of 0 or less'
        when is_in_icu and (evidence = 'infusion' or drug = 'albumin') then 'left to inputevents in the ICU'
    end as rejection
from classed
