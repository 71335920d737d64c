-- When each stay ended: at ICU exit or, where that is missing, at hospital discharge or the patient's next ICU entry.
select
    stays.stay_id,
    {% if option('outside_stay') == 'left_out' %}
    coalesce(
        stays.outtime,
        least(
            admissions.dischtime,
            lead(stays.intime) over (partition by stays.subject_id order by stays.intime, stays.stay_id)
        )
    ) as endtime
    {% else %}
    -- mimic-code gives such a stay no end, and so no creatinine and no last weight.
    stays.outtime as endtime
    {% endif %}
from {{ ref('stg_icustays') }} as stays
left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
