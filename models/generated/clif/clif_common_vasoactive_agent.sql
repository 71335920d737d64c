-- Written by `make generate` from models/mimiciv/medication/vasoactive_agent.sql. Edit that, not this.
-- The rates of all vasoactive drugs on one timeline, in mcg/kg/min, but vasopressin's in units/hour. Each stay's time
-- is cut into segments wherever any infusion starts or ends, so a pause is a segment too, with no rate.
with cuts as (
    select
        stay_id,
        starttime as cut_time
    from {{ ref('clif_vasoactive_infusions') }}
    union distinct
    select
        stay_id,
        endtime as cut_time
    from {{ ref('clif_vasoactive_infusions') }}
),

-- A stay's last cut begins no segment, and has no `endtime`.
segments as (
    select
        stay_id,
        row_number() over in_order as segment,
        cut_time as starttime,
        lead(cut_time) over in_order as endtime
    from cuts
    where cut_time is not null
    window in_order as (partition by stay_id order by cut_time)
),

-- Each infusion, once for every segment that it covers. One that does not end after it starts covers none.
running as (
    select
        infusions.stay_id,
        infusions.drug,
        infusions.vaso_rate,
        {{ each_integer('at_start.segment', 'at_end.segment - 1') }} as segment
    from {{ ref('clif_vasoactive_infusions') }} as infusions
    inner join segments as at_start on infusions.stay_id = at_start.stay_id and infusions.starttime = at_start.starttime
    inner join segments as at_end on infusions.stay_id = at_end.stay_id and infusions.endtime = at_end.starttime
),

-- Overlapping orders of one drug add up. An unknown rate adds nothing, and alone it gives NULL.
summed as (
    select
        stay_id,
        segment,
        drug,
        {{ exact_sum('vaso_rate') }} as vaso_rate
    from running
    group by stay_id, segment, drug
),

by_drug as (
    select
        stay_id,
        segment,
        max(vaso_rate) filter (where drug = 'dopamine') as dopamine,
        max(vaso_rate) filter (where drug = 'epinephrine') as epinephrine,
        max(vaso_rate) filter (where drug = 'norepinephrine') as norepinephrine,
        max(vaso_rate) filter (where drug = 'phenylephrine') as phenylephrine,
        max(vaso_rate) filter (where drug = 'vasopressin') as vasopressin,
        max(vaso_rate) filter (where drug = 'dobutamine') as dobutamine,
        max(vaso_rate) filter (where drug = 'milrinone') as milrinone,
        max(vaso_rate) filter (where drug = 'angiotensin_ii') as angiotensin_ii
    from summed
    group by stay_id, segment
)

select
    segments.stay_id,
    segments.starttime,
    segments.endtime,
    rates.dopamine,
    rates.epinephrine,
    rates.norepinephrine,
    rates.phenylephrine,
    rates.vasopressin,
    rates.dobutamine,
    rates.milrinone,
    rates.angiotensin_ii
from segments
left join {{ quirk_overlapping_infusions('by_drug') }} as rates
    on segments.stay_id = rates.stay_id and segments.segment = rates.segment
where segments.endtime is not null
