-- Each patient's death. An organ donor can be discharged as dead twice, and the first time counts.
with expired as (
    select
        *,
        row_number() over (
            partition by subject_id order by coalesce(dischtime, admittime) nulls last, hadm_id
        ) as nth
    from {{ ref('clif_admissions') }}
    where discharge_category = 'expired'
)

select
    expired.subject_id,
    expired.hadm_id,
    coalesce(patients.death_dttm, expired.dischtime) as death_time
from expired
left join {{ ref('clif_patients') }} as patients on expired.subject_id = patients.subject_id
where expired.nth = 1
