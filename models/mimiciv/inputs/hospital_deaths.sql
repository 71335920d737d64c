-- Whether each stay's admission ended in death, and when.
select
    stays.stay_id,
    admissions.died_in_hospital,
    case when admissions.died_in_hospital then admissions.endtime end as death_time
from {{ ref('stg_icustays') }} as stays
left join {{ ref('admission_ends') }} as admissions on stays.hadm_id = admissions.hadm_id
