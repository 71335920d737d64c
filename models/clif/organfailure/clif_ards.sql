-- Written by `make generate` from models/mimiciv/organfailure/ards.yml. Edit that, not this.
-- The rule is in models/mimiciv/organfailure/ards.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    hadm_id as hospitalization_id,
    stay_id,
    definition,
    oxygenation_met,
    onset_time,
    confirmed_time,
    severity
from {{ ref('clif_common_ards') }}
