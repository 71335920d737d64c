-- Written by `make generate` from models/mimiciv/measurement/ventilation_mechanics.yml. Edit that, not this.
-- The rule is in models/mimiciv/measurement/ventilation_mechanics.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    hadm_id as hospitalization_id,
    stay_id,
    charttime,
    tidal_volume,
    resp_rate,
    peep,
    plateau_pressure,
    peak_pressure,
    height,
    predicted_body_weight,
    tidal_volume_per_kg,
    driving_pressure,
    mechanical_power,
    invasive
from {{ ref('clif_common_ventilation_mechanics') }}
