-- Each antibiotic order with the time from which it makes infection suspected, if it does.
select
    suspicions.subject_id,
    suspicions.hadm_id,
    suspicions.stay_id,
    suspicions.ab_id,
    suspicions.antibiotic_time,
    orders.antibiotic_stop,
    suspicions.culture_time,
    suspicions.suspected_infection_time
from {{ ref('suspicion_of_infection') }} as suspicions
inner join {{ ref('antibiotic_orders') }} as orders
    on suspicions.subject_id = orders.subject_id and suspicions.ab_id = orders.ab_id
