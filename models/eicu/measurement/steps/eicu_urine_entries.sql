-- Each output entry that may be urine, and of which `kind`: a `volume` or something `unmeasured`, both of which
-- eicu-code counts, or a `missed_volume` or `missed_unmeasured`, which it does not. The seed eicu_urine_labels says.
-- A label is what follows "I&O|Output (ml)|" in the path of a cell. Volumes are in mL.
with outputs as (
    select
        patientunitstayid,
        intakeoutputoffset as chartoffset,
        intakeoutputentryoffset as entryoffset,
        {{ rest_of('cellpath', eicu_paths().output) }} as label,
        cellvaluenumeric as volume,
        outputtotal
    from {{ ref('stg_eicu_intakeoutput') }}
    where {{ is_below('cellpath', eicu_paths().output) }} and cellvaluenumeric is not null
),

labels as (
    select distinct label from outputs
),

listed as (
    {{ labelled_rows('labels', 'label', ref('eicu_urine_labels'), 'urine') }}
    union all
    -- Any label that starts with "foley", unless it holds one of these fragments, even inside a word.
    select
        label,
        'volume' as measure
    from labels
    where lower(label) like 'foley%' and not {{ contains_any('label', ['pacu', 'or', 'ir']) }}
),

-- A label that two rules take is a volume.
kinds as (
    select
        label,
        coalesce(max(case when measure in ('volume', 'missed_volume') then measure end), max(measure)) as kind
    from listed
    group by label
)

select
    outputs.patientunitstayid,
    outputs.chartoffset,
    -- Under the bare label, nurses also enter how often the patient voided.
    case when outputs.label = 'Urine' and outputs.volume in (1, 2, 3) then 'unmeasured' else kinds.kind end as kind,
    outputs.volume,
    outputs.outputtotal,
    outputs.entryoffset,
    outputs.label
from outputs
inner join kinds on outputs.label = kinds.label
