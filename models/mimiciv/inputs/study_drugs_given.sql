-- The doses and infusions of the seed drugs, from the ICU's inputevents and the hospital's emar.
with items as (
    {{ drug_codes(ref('drugs'), 'mimic_itemids') }}
),

charted as (
    select
        stays.subject_id,
        items.drug,
        case when inputs.rate is not null then 'infusion' else 'administration' end as evidence,
        inputs.starttime,
        inputs.endtime,
        inputs.storetime,
        case when {{ contains('inputs.ordercategoryname', "'non iv'") }} then drugs.non_iv_route else 'iv' end as route,
        inputs.amount,
        inputs.amountuom as amount_unit,
        -- Albumin 25% and 5%, in g/mL.
        {{ as_double('case inputs.itemid when 220862 then 0.25 when 220864 then 0.05 end') }} as strength,
        case when inputs.amount <= 0 then 'amount of 0 or less' end as rejection,
        false as is_emar
    from {{ ref('stg_inputevents') }} as inputs
    inner join items on inputs.itemid = items.code
    inner join {{ ref('drugs') }} as drugs on items.drug = drugs.drug
    inner join {{ ref('stays') }} as stays on inputs.stay_id = stays.stay_id
    union all
    select
        subject_id,
        drug,
        evidence,
        charttime as starttime,
        cast(null as timestamp) as endtime,
        storetime,
        route,
        amount,
        amount_unit,
        strength,
        rejection,
        true as is_emar
    from {{ ref('emar_doses') }}
),

routes as (
    {{ words_of('route', ref('emar_doses'), 'route') }}
),

-- A push in the ICU is often charted in both tables, up to 60 minutes apart. The one in emar is kept.
timed as (
    select
        charted.*,
        case
            when
                charted.is_emar and charted.evidence = 'administration' and charted.rejection is null
                and coalesce(routes.value, '') <> 'not_systemic'
                then charted.starttime
        end as emar_time
    from charted
    left join routes on charted.route = routes.wording
),

compared as (
    select
        *,
        count(emar_time) over (
            partition by subject_id, drug order by starttime
            range between interval '60' minute preceding and interval '60' minute following
        ) as emar_doses_nearby
    from timed
)

select
    subject_id as filed_under,
    drug,
    evidence,
    starttime,
    endtime,
    storetime,
    route,
    amount,
    amount_unit,
    strength,
    case
        when rejection is not null then rejection
        when not is_emar and evidence = 'administration' and emar_doses_nearby > 0 then 'counted in emar'
    end as rejection
from compared
