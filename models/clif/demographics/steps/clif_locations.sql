-- Where each patient was. A missing exit is the next entry, or else the discharge, or else unknown.
with entries as (
    select
        hospitalization_id,
        in_dttm,
        lead(in_dttm) over (partition by hospitalization_id order by in_dttm) as next_entry
    from {{ ref('stg_clif_adt') }}
    where in_dttm is not null
    group by hospitalization_id, in_dttm
),

ended as (
    select
        admissions.subject_id,
        admissions.hadm_id,
        adt.hospital_id,
        adt.location_category,
        adt.location_type,
        adt.in_dttm as intime,
        coalesce(
            {{ unless_placeholder('adt.out_dttm', 'adt.in_dttm') }},
            entries.next_entry,
            {{ unless_placeholder('admissions.dischtime', 'adt.in_dttm') }}
        ) as outtime
    from {{ ref('stg_clif_adt') }} as adt
    inner join entries on adt.hospitalization_id = entries.hospitalization_id and adt.in_dttm = entries.in_dttm
    inner join {{ ref('clif_admissions') }} as admissions on adt.hospitalization_id = admissions.hadm_id
)

select * from ended
where outtime is null or outtime >= intime
