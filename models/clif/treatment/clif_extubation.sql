-- Written by `make generate` from models/mimiciv/treatment/extubation.yml. Edit that, not this.
-- The rule is in models/mimiciv/treatment/extubation.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    hadm_id as hospitalization_id,
    stay_id,
    vent_start_time,
    extubation_time,
    ventilation_hours,
    kind,
    reintubation_hours,
    reintubated_48h,
    reintubated_72h,
    reintubated_7d
from {{ ref('clif_common_extubation') }}
