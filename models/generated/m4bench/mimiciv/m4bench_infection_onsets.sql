-- Written by `make generate` from models/mimiciv/inputs/infection_onsets.sql. Edit that, not this.
-- Each antibiotic order with the time from which it makes infection suspected, if it does.
select
    subject_id,
    hadm_id,
    stay_id,
    ab_id,
    antibiotic_time,
    culture_time,
    suspected_infection_time
from {{ ref('m4bench_suspicion_of_infection') }}
