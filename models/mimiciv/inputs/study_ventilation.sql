-- Whether ventilation was invasive at each charting time, as it could be told each time that a sign of it was recorded:
-- when it was stored, but never before its own time. This is `ventilation_observations` without its look at later rows.
with charted as (
    {{ chart_readings('oxygen_delivery') }}
    union all
    {{ chart_readings('ventilator_setting') }}
),

-- The classes and ranks are those of the seed ventilation_evidence. Every device counts as a first.
evidence as (
    select * from {{ ref('ventilation_evidence') }} as listed
    where {{ in_force('listed', ['alternate_items', 'noninvasive_mask_position']) }}
),

-- A mode that shows no support, such as Standby, has no rank.
signs as (
    select
        charted.stay_id,
        charted.charttime,
        greatest(charted.charttime, charted.storetime) as recorded_at,
        charted.measure like 'ventilator_mode%' as is_mode,
        charted.value = 'Tracheostomy tube' as is_tube,
        evidence.status,
        evidence.{{ quirk_ventilation_ranking('support_first_priority') }} as priority
    from charted
    left join evidence
        on
            charted.value = evidence.value
            and replace(charted.measure, 'device', 'o2_delivery_device_1') = evidence.field
    where evidence.status is not null or (charted.measure like 'ventilator_mode%' and charted.value is not null)
    union all
    -- An extubation outranks the tube and the mode that are charted with it, and yields only to an intubation.
    select
        procedures.stay_id,
        procedures.starttime as charttime,
        greatest(procedures.starttime, procedures.storetime) as recorded_at,
        false as is_mode,
        false as is_tube,
        case when items.concept = 'intubation' then 'InvasiveVent' else 'Extubated' end as status,
        case when items.concept = 'intubation' then -1 else 0 end as priority
    from {{ ref('stg_procedureevents') }} as procedures
    inner join {{ ref('procedure_items') }} as items on procedures.itemid = items.itemid
    where items.concept in ('intubation', 'extubation')
),

-- The signs of one charting time, as they stood each time that one was recorded. The lowest rank wins.
states as (
    select distinct
        stay_id,
        charttime,
        recorded_at,
        min(priority) over so_far as first_rank,
        min(case when status = 'InvasiveVent' then priority end) over so_far as invasive_rank,
        min(case when status = 'NonInvasiveVent' then priority end) over so_far as mask_rank,
        not bool_or(not is_mode) over so_far as is_mode_alone,
        not bool_or(not is_tube) over so_far as is_tube_alone
    from signs
    where charttime is not null
    window so_far as (partition by stay_id, charttime order by recorded_at)
),

in_context as (
    select
        *,
        max(case when invasive_rank = first_rank then charttime end) over recorded as last_invasive,
        max(case when mask_rank = first_rank then charttime end) over recorded as last_mask,
        max(case when not is_mode_alone then charttime end) over recorded as last_device
    from states
    where first_rank is not null
    window recorded as (partition by stay_id order by recorded_at)
),

-- Nurses chart the device and therapists the mode, often minutes apart. So a mode alone does not interrupt a mask,
-- nor a tracheostomy tube alone invasive ventilation, that was seen less than 14 hours before.
resolved as (
    select
        *,
        is_mode_alone and last_mask >= last_device and charttime < last_mask + interval '14' hour as continues_mask,
        is_tube_alone and charttime < last_invasive + interval '14' hour as continues_ventilation
    from in_context
)

select
    stay_id,
    charttime,
    recorded_at,
    case
        when continues_mask then 0
        when invasive_rank = first_rank then 1
        else 0
    end as invasive_ventilation,
    false as holds_until_changed
from resolved
where continues_ventilation is not true
