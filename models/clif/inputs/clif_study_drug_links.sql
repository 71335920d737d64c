-- Drugs are filed under the hospitalization, and go to each of its stays. All stays share one clock.
select
    admissions.admission_id as filed_under,
    stays.stay_id,
    cast(0 as bigint) as minutes
from {{ ref('clif_stays') }} as stays
inner join {{ ref('clif_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
