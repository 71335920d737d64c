-- Each patient. An organ donor can be recorded as dying twice, and the first death counts.
select
    patient_id as subject_id,
    case
        when bool_or(sex_category = 'female') and bool_or(sex_category = 'male') then null
        when bool_or(sex_category = 'female') then 'F'
        when bool_or(sex_category = 'male') then 'M'
    end as gender,
    min(race_category) as race,
    min(ethnicity_category) as ethnicity,
    min(death_dttm) as death_dttm
from {{ ref('stg_clif_patient') }}
where patient_id is not null
group by patient_id
