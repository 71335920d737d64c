-- Each record of a tube, a tracheostomy or comfort care, by hospitalization.
with events as (
    select
        hospitalization_id as hadm_id,
        recorded_dttm as charttime,
        case
            when tracheostomy or device_category = 'trach_collar' then 'tracheostomy'
            -- An empty flag does not undo an earlier tracheostomy.
            when not tracheostomy and device_category = 'imv' then 'tube'
        end as event
    from {{ ref('stg_clif_respiratory_support') }}
    union all
    -- A code status belongs to the patient. `AND` is "allow natural death".
    select
        admissions.hadm_id,
        statuses.start_dttm as charttime,
        'comfort_care' as event
    from {{ ref('stg_clif_code_status') }} as statuses
    inner join {{ ref('clif_admissions') }} as admissions on statuses.patient_id = admissions.subject_id
    where statuses.code_status_category = 'and'
)

select distinct * from events
where hadm_id is not null and charttime is not null and event is not null
