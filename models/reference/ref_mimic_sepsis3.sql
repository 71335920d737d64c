-- M4Bench's Sepsis-3 cohort: the concept, with its flag as a number. Its infection times are those of the concept
-- suspicion_of_infection, not those of the suspected-infection reference.
select
    -- Copied by `make generate` from sepsis3, step first_events.
    subject_id,
    stay_id,
    antibiotic_time,
    culture_time,
    suspected_infection_time,
    sofa_time,
    sofa_score,
    respiration,
    coagulation,
    liver,
    cardiovascular,
    cns,
    renal,
    -- End of the copy.
    cast(sepsis3 as integer) as sepsis3
from {{ ref('m4bench_sepsis3') }}
