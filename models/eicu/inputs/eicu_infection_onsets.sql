-- Each antibiotic with the time from which it makes infection suspected, if it does. Few hospitals report cultures, so
-- that may rest on a diagnosis.
with suspicions as (
    select
        patientunitstayid,
        ab_id,
        {{ at_offset('antibiotic_offset') }} as antibiotic_time,
        {{ at_offset('culture_offset') }} as culture_time,
        {{ at_offset('suspected_infection_offset') }} as suspected_infection_time
    from {{ ref('eicu_suspicion_of_infection') }}
)

select
    stays.subject_id,
    stays.hadm_id,
    case
        when suspicions.antibiotic_time >= stays.intime and suspicions.antibiotic_time < stays.outtime
            then stays.stay_id
    end as stay_id,
    suspicions.ab_id,
    suspicions.antibiotic_time,
    orders.antibiotic_stop,
    suspicions.culture_time,
    suspicions.suspected_infection_time
from suspicions
inner join {{ ref('eicu_stays') }} as stays on suspicions.patientunitstayid = stays.stay_id
inner join {{ ref('eicu_antibiotic_orders') }} as orders
    on suspicions.patientunitstayid = orders.stay_id and suspicions.ab_id = orders.ab_id
