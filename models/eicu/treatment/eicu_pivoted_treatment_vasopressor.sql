-- The times at which the treatment list names a vasopressor. Its paths are in the seed eicu_treatments.
with treatments as (
    {{ treatments_for('pivoted_treatment_vasopressor') }}
)

select distinct
    patientunitstayid,
    treatmentoffset as chartoffset,
    1 as vasopressor
from treatments
