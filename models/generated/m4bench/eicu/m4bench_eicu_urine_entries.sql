-- Written by `make generate` from models/eicu/measurement/steps/eicu_urine_entries.sql. Edit that, not this.
-- Each output entry that may be urine, and of which `kind`: a `volume` or something `unmeasured`, both of which
-- eicu-code counts, or a `missed_volume`, which it does not. Labels are in the seed eicu_urine_labels.
{% set foley, output = foley_rule(), eicu_paths().output %}

with outputs as (
    select
        patientunitstayid,
        intakeoutputoffset as chartoffset,
        intakeoutputentryoffset as entryoffset,
        {{ rest_of('cellpath', output) }} as label,
        cellvaluenumeric as volume,
        outputtotal
    from {{ ref('stg_eicu_intakeoutput') }}
    where {{ is_below('cellpath', output) }}
),

labels as (
    select distinct label from outputs
),

listed as (
    {{ labelled_rows('labels', 'label', ref('eicu_urine_labels'), 'urine') }}
    union all
    select
        label,
        'volume' as measure
    from labels
    where {{ is_below('lower(label)', foley.starts_with) }} and not {{ contains_any('label', foley.unless) }}
),

-- A label that two rules take is a volume.
kinds as (
    select
        label,
        max(measure) as kind
    from listed
    group by label
)

select
    outputs.patientunitstayid,
    outputs.chartoffset,
    kinds.kind,
    outputs.volume,
    outputs.outputtotal,
    outputs.entryoffset
from outputs
inner join kinds on outputs.label = kinds.label
where outputs.volume >= 0 or {{ option_is('negative_urine', 'kept') }}
