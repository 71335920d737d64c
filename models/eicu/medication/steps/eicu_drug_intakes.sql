-- The blood products and albumin among the flowsheet's intakes, in mL.
with intakes as (
    select
        *,
        {{ rest_of('cellpath', eicu_paths().intake) }} as label_path
    from {{ ref('stg_eicu_intakeoutput') }}
    where {{ is_below('cellpath', eicu_paths().intake) }} and cellvaluenumeric > 0
),

-- The label ends the path.
labels as (
    select
        label_path,
        {{ captured('label_path', '([^|]*)$') }} as label
    from (select distinct intakes.label_path from intakes) as paths
),

-- Each different `wording` that names a `drug`, with the `rejection` of a product that only sounds like it.
named as (
    {{ drugs_named_in('labels', 'label', pattern='eicu_intake_pattern') }}
)

select
    intakes.patientunitstayid,
    named.drug,
    {{ at_offset('intakes.intakeoutputoffset') }} as charttime,
    {{ at_offset('intakes.intakeoutputentryoffset') }} as storetime,
    -- For blood, 10 or less is probably a count of units.
    case when named.drug = 'albumin' or intakes.cellvaluenumeric > 10 then intakes.cellvaluenumeric end as volume,
    case when named.drug = 'albumin' then {{ albumin_strength('labels.label') }} end as strength,
    named.rejection
from intakes
inner join labels on intakes.label_path = labels.label_path
inner join named on labels.label = named.wording
