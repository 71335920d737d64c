-- Written by `make generate` from models/mimiciv/treatment/steps/ventilation_observations.sql. Edit that, not this.
-- The respiratory support at each charting time: the first in rank of the classes that a device, a mode or an
-- intubation shows. `Extubated` only ends an episode.
-- The seed ventilation_evidence lists the labels, which must match exactly. A time that matches none has no row.
with charted as (
    select
        stay_id,
        charttime,
        'ventilator_mode' as field,
        ventilator_mode as value
    from {{ ref('m4bench_ventilator_setting') }}
    union all
    select
        stay_id,
        charttime,
        'ventilator_mode_hamilton' as field,
        ventilator_mode_hamilton as value
    from {{ ref('m4bench_ventilator_setting') }}
    union all
    select
        stay_id,
        charttime,
        'o2_delivery_device_1' as field,
        o2_delivery_device_1 as value
    from {{ ref('m4bench_oxygen_delivery') }}
    union all
    select
        stay_id,
        charttime,
        'o2_delivery_device_2' as field,
        o2_delivery_device_2 as value
    from {{ ref('m4bench_oxygen_delivery') }}
    union all
    select
        stay_id,
        charttime,
        'o2_delivery_device_3' as field,
        o2_delivery_device_3 as value
    from {{ ref('m4bench_oxygen_delivery') }}
    union all
    select
        stay_id,
        charttime,
        'o2_delivery_device_4' as field,
        o2_delivery_device_4 as value
    from {{ ref('m4bench_oxygen_delivery') }}
),

-- The rank is: an endotracheal tube, a BiPAP or CPAP mask, an invasive mode, a non-invasive mode, a tracheostomy,
-- high flow, other oxygen, none. A device that is listed as the first counts in any place.
signs as (
    select
        charted.stay_id,
        charted.charttime,
        charted.field,
        charted.value,
        evidence.status,
        evidence.{{ quirk_ventilation_ranking('support_first_priority') }} as priority
    from charted
    inner join {{ ref('ventilation_evidence') }} as evidence
        on
            charted.value = evidence.value
            and (
                charted.field = evidence.field
                or (charted.field like 'o2%' and evidence.field like 'o2%' {{ quirk_ventilation_ranking__place() }})
            )
    where {{ in_force('evidence', ['alternate_items', 'noninvasive_mask_position']) }}
    union all
    select
        procedures.stay_id,
        procedures.starttime as charttime,
        'procedure' as field,
        items.label as value,
        case when items.concept = 'intubation' then 'InvasiveVent' else 'Extubated' end as status,
        case when items.concept = 'intubation' then 0 else 9 end as priority
    from {{ ref('stg_procedureevents') }} as procedures
    inner join {{ ref('procedure_items') }} as items
        on procedures.itemid = items.itemid and items.concept in ('intubation', 'extubation')
    where procedures.starttime is not null {{ quirk_alternate_items__airway() }}
),

simultaneous as (
    select
        *,
        bool_or(status = 'Extubated') over at_once as is_extubation,
        bool_or(field not like 'ventilator%') over at_once as shows_airway,
        bool_or(value <> 'Tracheostomy tube') over at_once as shows_more_than_tube
    from signs
    where stay_id is not null
    window at_once as (partition by stay_id, charttime)
),

-- An extubation outranks the tube and the mode that are charted with it, but yields to the support that follows it.
ranked as (
    select
        *,
        row_number() over (partition by stay_id, charttime order by priority, field, value) as place
    from simultaneous
    where not (is_extubation and status = 'InvasiveVent' and field <> 'procedure')
),

-- Also a mode that shows no support, such as Standby.
modes as (
    select distinct
        stay_id,
        charttime
    from charted
    where field like 'ventilator%' and value is not null
),

winners as (
    select
        ranked.*,
        not ranked.shows_more_than_tube and modes.stay_id is null as is_tube_alone,
        not ranked.shows_airway as is_mode_alone
    from ranked
    left join modes on ranked.stay_id = modes.stay_id and ranked.charttime = modes.charttime
    where ranked.place = 1
),

neighbours as (
    select
        *,
        max(case when not is_tube_alone then charttime end) over forwards as before_tube,
        min(case when not is_tube_alone then charttime end) over backwards as after_tube,
        max(case when status = 'InvasiveVent' then charttime end) over forwards as last_invasive,
        min(case when status = 'InvasiveVent' then charttime end) over backwards as next_invasive,
        max(case when not is_mode_alone then charttime end) over forwards as before_mode,
        min(case when not is_mode_alone then charttime end) over backwards as after_mode,
        max(case when status = 'NonInvasiveVent' then charttime end) over forwards as last_mask,
        min(case when status = 'NonInvasiveVent' then charttime end) over backwards as next_mask
    from winners
    window
        forwards as (partition by stay_id order by charttime),
        backwards as (partition by stay_id order by charttime desc)
),

-- Nurses chart the device and therapists the mode, often minutes apart. So a tracheostomy tube alone does not interrupt
-- invasive ventilation, nor a mode alone a mask, if that is seen just before and after, less than 14 hours apart.
resolved as (
    select
        *,
        case
            {{ quirk_ventilation_ranking__alone() }}
            when
                before_tube = last_invasive and after_tube = next_invasive
                and after_tube < before_tube + interval '14' hour and is_tube_alone
                then 'InvasiveVent'
            when
                before_mode = last_mask and after_mode = next_mask
                and after_mode < before_mode + interval '14' hour and is_mode_alone
                then 'NonInvasiveVent'
            else status
        end as ventilation_status,
        lag(status) over (partition by stay_id order by charttime) as previous_status
    from neighbours
)

-- An extubation ends only invasive ventilation.
select
    stay_id,
    charttime,
    ventilation_status,
    field,
    value,
    is_mode_alone
from resolved
where status <> 'Extubated' or previous_status = 'InvasiveVent'
