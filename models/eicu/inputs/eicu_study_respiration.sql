-- Signs of respiratory support, charted FiO2 and blood gases, with when each was recorded: when it was entered or,
-- if a gas, revised; but never before its own time. The labels and ranges are the concepts' own.
with inspired as (
    {{ respiratory_readings('fio2', options=['fio2_range']) }}
),

gases as (
    {{ eicu_lab_readings('pivoted_bg') }}
),

at_offsets as (
    -- Settings that a mask has too say nothing here: reading them needs rows that may be entered later.
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        case when measure in ('InvasiveVent', 'VolumeSettings') then 'invasive_sign' else 'other_sign' end as measure,
        priority as reading
    from {{ ref('eicu_ventilation_statements') }}
    where measure <> 'Settings'
    union all
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        'charted_fio2' as measure,
        reading
    from inspired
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
