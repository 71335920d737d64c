-- When each stay ended: at ICU exit or, where that is missing, at hospital discharge or the patient's next ICU entry.
with stays as (
    select
        *,
        lead(intime) over (partition by subject_id order by intime, stay_id) as next_intime
    from {{ ref('stg_icustays') }}
)

select
    stays.stay_id,
    coalesce(stays.outtime, {{ quirk_outside_stay__end('least(admissions.dischtime, stays.next_intime)') }}) as endtime
from stays
left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
