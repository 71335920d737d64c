-- The dates at the site by which each stay's survival is counted. A site may not learn of deaths after discharge.
select
    stays.stay_id,
    cast({{ site_time('stays.intime') }} as date) as entry_date,
    cast({{ site_time('admissions.admittime') }} as date) as admission_date,
    deaths.death_date,
    {% if option('clif_follow_up_complete') == 'true' %}
    -- Survival cannot be counted to a death without a date, nor for a patient who is still in hospital.
    deaths.death_date is not null or (deaths.subject_id is null and admissions.dischtime is not null) as is_followed
    {% else %}
    false as is_followed
    {% endif %}
from {{ ref('clif_stays') }} as stays
inner join {{ ref('clif_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
left join {{ ref('clif_deaths') }} as deaths on stays.subject_id = deaths.subject_id
