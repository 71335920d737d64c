-- Each mention of dialysis of any kind, in a stay without a record of chronic dialysis.
-- The treatments that count are in the seed eicu_treatments.
with treatments as (
    {{ treatments_for(['kdigo_stages', 'acute_dialysis', 'chronic_dialysis']) }}
),

-- Chronic dialysis in the past history or on the problem list.
conditions as (
    {{ known_conditions('chronic_dialysis') }}
),

chronic as (
    select patientunitstayid from conditions
    union distinct
    select patientunitstayid from treatments
    where measure = 'chronic_dialysis'
)

select distinct
    treatments.patientunitstayid as stay_id,
    {{ at_offset('treatments.treatmentoffset') }} as charttime
from treatments
left join chronic on treatments.patientunitstayid = chronic.patientunitstayid
where chronic.patientunitstayid is null
