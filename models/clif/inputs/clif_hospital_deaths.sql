-- Whether each stay's hospitalization ended in death, and when.
select
    stays.stay_id,
    admissions.died_in_hospital,
    case when admissions.died_in_hospital then admissions.endtime end as death_time
from {{ ref('clif_stays') }} as stays
inner join {{ ref('clif_admission_ends') }} as admissions on stays.hadm_id = admissions.hadm_id
