-- Written by `make generate` from models/mimiciv/firstday/first_day_sofa.yml. Edit that, not this.
-- The rule is in models/mimiciv/firstday/first_day_sofa.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    hadm_id as hospitalization_id,
    stay_id,
    sofa,
    respiration,
    coagulation,
    liver,
    cardiovascular,
    cns,
    renal,
    respiration_measured,
    coagulation_measured,
    liver_measured,
    cardiovascular_measured,
    cns_measured,
    renal_measured
from {{ ref('clif_common_first_day_sofa') }}
