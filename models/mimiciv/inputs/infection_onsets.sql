-- Each antibiotic order with the time from which it makes infection suspected, if it does.
select
    subject_id,
    hadm_id,
    stay_id,
    ab_id,
    antibiotic_time,
    culture_time,
    suspected_infection_time
from {{ ref('suspicion_of_infection') }}
