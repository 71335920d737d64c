-- Each recorded procedure of invasive or non-invasive ventilation. One that was left open ends at its extubation.
with procedures as (
    select
        events.stay_id,
        events.starttime,
        events.endtime,
        items.concept
    from {{ ref('stg_procedureevents') }} as events
    inner join {{ ref('procedure_items') }} as items on events.itemid = items.itemid
),

-- Invasive ventilation was left open if it reaches the stay's last hour, with an extubation inside it.
inside as (
    select
        ventilated.stay_id,
        ventilated.starttime,
        ventilated.endtime,
        max(airway.starttime) filter (where airway.concept = 'extubation') as last_extubation,
        max(airway.starttime) as last_change
    from procedures as ventilated
    inner join {{ ref('stg_icustays') }} as stays
        on ventilated.stay_id = stays.stay_id and ventilated.endtime >= stays.outtime - interval '1' hour
    inner join procedures as airway
        on
            ventilated.stay_id = airway.stay_id
            and ventilated.starttime < airway.starttime and ventilated.endtime > airway.starttime
    where ventilated.concept = 'invasive_ventilation' and airway.concept in ('intubation', 'extubation')
    group by ventilated.stay_id, ventilated.starttime, ventilated.endtime
)

-- An extubation that a reintubation follows ends nothing.
select
    procedures.stay_id,
    procedures.starttime,
    coalesce(inside.last_extubation, procedures.endtime) as endtime,
    procedures.concept = 'invasive_ventilation' as is_invasive
from procedures
left join inside
    on
        procedures.stay_id = inside.stay_id
        and procedures.starttime = inside.starttime and procedures.endtime = inside.endtime
        and procedures.concept = 'invasive_ventilation' and inside.last_extubation = inside.last_change
where procedures.concept in ('invasive_ventilation', 'noninvasive_ventilation')
