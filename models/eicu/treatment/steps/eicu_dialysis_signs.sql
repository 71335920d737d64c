-- Each sign of dialysis, acute or chronic: a mention in the treatment list (the seed eicu_treatments), or fluid that
-- dialysis moved (the seed eicu_urine_labels). A volume of 0 is none.
with treatments as (
    {{ treatments_for(['kdigo_stages', 'acute_dialysis']) }}
),

flowsheet as (
    {{ labelled_rows(ref('stg_eicu_intakeoutput'), 'cellpath', ref('eicu_urine_labels'), 'dialysis') }}
),

signs as (
    select
        patientunitstayid,
        treatmentoffset as chartoffset,
        treatmentoffset as entryoffset
    from treatments
    union all
    select
        patientunitstayid,
        intakeoutputoffset as chartoffset,
        intakeoutputentryoffset as entryoffset
    from flowsheet
    where cellvaluenumeric <> 0
    union all
    select
        patientunitstayid,
        intakeoutputoffset as chartoffset,
        intakeoutputentryoffset as entryoffset
    from {{ ref('stg_eicu_intakeoutput') }}
    where dialysistotal <> 0
)

select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    -- When it was first entered, but never before its own time.
    {{ at_offset('min(greatest(chartoffset, entryoffset))') }} as recorded_at
from signs
group by patientunitstayid, chartoffset
