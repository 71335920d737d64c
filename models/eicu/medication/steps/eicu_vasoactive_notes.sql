-- Each note of one of SOFA's four drugs in the treatment list, with the dose in mcg/kg/min that it is known to exceed.

-- The seed eicu_treatments has the paths. The drug is the `measure`.
with treatments as (
    {{ treatments_for('sofa') }}
)

select
    patientunitstayid as stay_id,
    measure as drug,
    {{ at_offset('treatmentoffset') }} as charttime,
    -- The lower limit of a band, "> 0.1" or "5-15", or else 0.
    coalesce(
        {{ number_in('treatmentstring', '> *([0-9]+[.]?[0-9]*)') }},
        {{ number_in('treatmentstring', '([0-9]+[.]?[0-9]*) *- *[0-9]') }},
        0
    ) as dose_above
from treatments
