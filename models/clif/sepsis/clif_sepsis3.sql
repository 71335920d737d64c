-- Written by `make generate` from models/mimiciv/sepsis/sepsis3.yml. Edit that, not this.
-- The rule is in models/mimiciv/sepsis/sepsis3.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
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
    sepsis3
from {{ ref('clif_common_sepsis3') }}
