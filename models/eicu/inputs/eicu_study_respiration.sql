-- Charted FiO2 and blood gases, with when each was recorded: when it was entered or, if a gas, revised; but never
-- before its own time. The labels and ranges are the concepts' own.
with gases as (
    {{ eicu_lab_readings('pivoted_bg', options=['results_as_text']) }}
),

at_offsets as (
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        'charted_fio2' as measure,
        fio2 as reading
    from {{ ref('eicu_charted_fio2') }}
    union all
    -- The laboratory's FiO2 is a fraction.
    select
        patientunitstayid,
        labresultoffset as chartoffset,
        labresultrevisedoffset as entryoffset,
        case measure when 'pao2' then 'gas_po2' else 'gas_fio2' end as measure,
        case measure when 'pao2' then reading else 100 * reading end as reading
    from gases
    where measure in ('pao2', 'fio2')
    union all
    -- Some laboratories give the FiO2 a time of its own.
    select
        patientunitstayid,
        labresultoffset as chartoffset,
        labresultrevisedoffset as entryoffset,
        'charted_fio2' as measure,
        100 * reading as reading
    from gases
    where measure = 'fio2'
)

-- eICU names no specimens, and every gas is taken to be arterial.
select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    {{ at_offset('greatest(chartoffset, entryoffset)') }} as recorded_at,
    measure,
    reading,
    cast(null as integer) as specimen_id,
    measure in ('gas_po2', 'gas_fio2') as is_arterial
from at_offsets
union all
select
    subject_id as stay_id,
    charttime,
    recorded_at,
    case when is_venous then 'venous_po2' else 'believed_po2' end as measure,
    pao2 as reading,
    null as specimen_id,
    false as is_arterial
from {{ ref('eicu_common_venous_gases') }}
