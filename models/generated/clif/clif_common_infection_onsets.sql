-- Written by `make generate` from models/mimiciv/sepsis/steps/infection_onsets.sql. Edit that, not this.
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
from {{ ref('clif_common_suspicion_of_infection') }} as suspicions
inner join {{ ref('clif_antibiotic_orders') }} as orders
    on suspicions.subject_id = orders.subject_id and suspicions.ab_id = orders.ab_id
