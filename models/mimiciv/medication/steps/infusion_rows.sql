-- Each infusion of a vasoactive drug or sedative that ran for some time, under all of the drug's items. A vasoactive
-- rate is in the drug's own unit, and one that cannot be converted is left out.
with charted as (
    select
        inputs.stay_id,
        items.concept as drug,
        inputs.starttime,
        inputs.endtime,
        inputs.rate as vaso_rate
    from {{ ref('stg_inputevents') }} as inputs
    inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
    where
        items.concept in ({{ literals(['isoproterenol'] + sedatives()) }})
        and inputs.endtime > inputs.starttime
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

select charted.*
from charted
left join {{ ref('dose_limits') }} as limits
    on charted.drug = limits.drug and {{ option_is('implausible_values', 'rejected') }}
where charted.vaso_rate > 0 and coalesce(charted.vaso_rate <= limits.at_most, true)
