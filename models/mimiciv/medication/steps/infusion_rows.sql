-- Each infusion of a vasoactive drug or sedative that ran for some time at a rate above 0, under all of the drug's
-- items. A vasoactive rate is in the drug's own unit, and one that cannot be converted is left out.
with charted as (
    -- These rates are in whatever unit was charted. The seed input_items names the sedatives.
    select
        inputs.stay_id,
        items.concept as drug,
        inputs.starttime,
        inputs.endtime,
        inputs.rate as vaso_rate
    from {{ ref('stg_inputevents') }} as inputs
    inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
    where items.concept in ('isoproterenol', 'sedative', 'dexmedetomidine') and inputs.endtime > inputs.starttime
    union all
    select
        stay_id,
        drug,
        starttime,
        endtime,
        converted_rate as vaso_rate
    from {{ ref('vasoactive_rows') }}
    where endtime > starttime
)

-- A rate above the highest that can be believed of its drug is left out.
select charted.*
from charted
left join {{ ref('dose_limits') }} as limits on charted.drug = limits.drug
where
    charted.vaso_rate > 0
    and (limits.at_most is null or charted.vaso_rate <= limits.at_most {{ quirk_implausible_values__runs() }})
