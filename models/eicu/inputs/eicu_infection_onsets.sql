-- Each antibiotic with the time from which it makes infection suspected, if it does. Few hospitals report cultures, so
-- that may rest on a diagnosis.
with orders as (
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
        when orders.antibiotic_time >= stays.intime and orders.antibiotic_time < stays.outtime then stays.stay_id
    end as stay_id,
    orders.ab_id,
    orders.antibiotic_time,
    orders.culture_time,
    orders.suspected_infection_time
from orders
inner join {{ ref('eicu_stays') }} as stays on orders.patientunitstayid = stays.stay_id
