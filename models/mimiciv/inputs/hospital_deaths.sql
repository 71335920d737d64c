-- Whether each stay's admission ended in death, and when. Without a time of death, that of discharge stands in.
with stays as (
    select
        stays.stay_id,
        -- Copied by `make generate` from outcomes, step facts: died_in_hospital.
        admissions.hospital_expire_flag = 1 or admissions.deathtime is not null as died_in_hospital,
        -- End of the copy.
        coalesce(admissions.deathtime, admissions.dischtime) as endtime
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
)

select
    stay_id,
    died_in_hospital,
    case when died_in_hospital then endtime end as death_time
from stays
