-- Each removal of a tube, each record of a tube or tracheostomy, and each record of comfort care, by admission.
with procedures as (
    select
        stays.hadm_id,
        events.starttime as charttime,
        case items.concept
            when 'extubation' then 'removal'
            when 'unplanned_extubation' then 'unplanned_removal'
            when 'tracheostomy' then 'tracheostomy'
        end as event
    from {{ ref('stg_procedureevents') }} as events
    inner join {{ ref('procedure_items') }} as items on events.itemid = items.itemid
    inner join {{ ref('stg_icustays') }} as stays on events.stay_id = stays.stay_id
),

delivery as (
    {{ chart_readings('oxygen_delivery') }}
),

events as (
    select * from procedures
    union all
    select
        stays.hadm_id,
        delivery.charttime,
        case
            when trim(delivery.value) = 'Endotracheal tube' then 'tube'
            when trim(delivery.value) in ('Tracheostomy tube', 'Trach mask') then 'tracheostomy'
        end as event
    from delivery
    inner join {{ ref('stg_icustays') }} as stays on delivery.stay_id = stays.stay_id
    where delivery.measure = 'device'
    union all
    select
        hadm_id,
        charttime,
        'comfort_care' as event
    from {{ ref('code_status') }}
    where cmo = 1
)

select distinct * from events
where hadm_id is not null and charttime is not null and event is not null
