-- Each infusion of a vasoactive drug or sedative that ran for some time, under all of the drug's items.
-- The rates of isoproterenol and of the sedatives, which the seed input_items names, are in whatever unit was charted.
select
    inputs.stay_id,
    items.concept as drug,
    inputs.starttime,
    inputs.endtime,
    inputs.rate as vaso_rate
from {{ ref('stg_inputevents') }} as inputs
inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
where
    items.concept in ('isoproterenol', 'sedative', 'dexmedetomidine')
    and inputs.endtime > inputs.starttime and inputs.rate > 0
union all
-- These rates are in the drug's own unit. One that cannot be converted or believed is NULL: the drug still runs.
select
    stay_id,
    drug,
    starttime,
    endtime,
    case when converted_rate > 0 then converted_rate end as vaso_rate
from {{ ref('vasoactive_rows') }}
where endtime > starttime and charted_rate <> 0
