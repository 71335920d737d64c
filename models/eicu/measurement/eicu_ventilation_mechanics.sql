-- Written by `make generate` from models/mimiciv/measurement/ventilation_mechanics.yml. Edit that, not this.
-- The rule is in models/mimiciv/measurement/ventilation_mechanics.sql. This gives it eICU's id and offsets.
select
    stay_id as patientunitstayid,
    {{ offset_of('charttime') }} as chartoffset,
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
from {{ ref('eicu_common_ventilation_mechanics') }}
