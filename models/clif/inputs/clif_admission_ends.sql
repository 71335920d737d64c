-- How and when each hospitalization ended. A second discharge as dead, as of an organ donor, is neither a death nor a
-- survival, and nothing can follow it.
select
    admissions.subject_id,
    admissions.hadm_id,
    admissions.admittime,
    case
        when admissions.hadm_id = deaths.hadm_id or coalesce(admissions.discharge_category, '') <> 'expired'
            then admissions.dischtime
    end as dischtime,
    admissions.admission_type = 'elective' as is_planned,
    case
        when admissions.hadm_id = deaths.hadm_id then true
        -- A category that is not known may mean anything.
        when known.category not in ('expired', 'still_admitted', 'missing') then false
    end as died_in_hospital,
    case when admissions.discharge_category = 'expired' then deaths.death_time else admissions.dischtime end as endtime
from {{ ref('clif_admissions') }} as admissions
left join {{ ref('clif_deaths') }} as deaths on admissions.subject_id = deaths.subject_id
left join {{ ref('clif_categories') }} as known
    on known.category_column = 'discharge_category' and admissions.discharge_category = known.category
