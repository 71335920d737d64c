-- How and when each hospital admission ended. Without a time of death, that of discharge stands in.
with ended as (
    select
        admissions.subject_id,
        admissions.hadm_id,
        admissions.admittime,
        admissions.dischtime,
        -- Copied by `make generate` from admission_kinds, step admissions: is_planned.
        -- End of the copy.
        admissions.hospital_expire_flag = 1 or admissions.deathtime is not null as died_in_hospital,
        coalesce(admissions.deathtime, admissions.dischtime) as endtime
    from {{ ref('stg_admissions') }} as admissions
)

select * from ended
