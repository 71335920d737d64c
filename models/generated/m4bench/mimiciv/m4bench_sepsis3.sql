-- Written by `make generate` from models/mimiciv/sepsis/sepsis3.sql. Edit that, not this.
-- The first Sepsis-3 event of each stay: suspected infection with organ dysfunction around it (Singer 2016).
-- The rule is in macros/clinical/sepsis.sql.
with suspicions as (
    {{ suspicions_of_stays(ref('m4bench_suspicion_of_infection')) }}
),

events as (
    {{ first_sepsis_events('suspicions', ref('m4bench_sofa')) }}
)

select
    subject_id,
    stay_id,
    antibiotic_time,
    culture_time,
    suspected_infection_time,
    sofa_time,
    sofa_score,
    {{ sofa_organs() | join(', ') }},
    true as sepsis3
from events
