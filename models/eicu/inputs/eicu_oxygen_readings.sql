-- Each PaO2, in every revision, and each SpO2 that nurses charted or, in a stay with a low PaO2, a monitor recorded.
with gases as (
    {{ eicu_lab_readings('pivoted_bg', options=['results_as_text']) }}
),

judged as (
    select
        patientunitstayid,
        -- Copied by `make generate` from venous_gases, step readings.
        measure = 'pao2' and reading < 40 as is_low_pao2
        -- End of the copy.
    from gases
),

bedside as (
    {{ nursing_readings('oximetry', options=['results_as_text']) }}
),

readings as (
    select
        patientunitstayid,
        labresultoffset as chartoffset,
        labresultrevisedoffset as entryoffset,
        measure,
        reading
    from gases
    where measure = 'pao2'
    union all
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        measure,
        reading
    from bedside
    union all
    select
        patientunitstayid,
        observationoffset as chartoffset,
        observationoffset as entryoffset,
        'spo2' as measure,
        sao2 as reading
    from {{ ref('stg_eicu_vitalperiodic') }}
    where
        sao2 > 0 and sao2 <= 100
        -- The table is vast, so it is read only for a stay with a PaO2 that venous_gases would check.
        and patientunitstayid in (
            select judged.patientunitstayid from judged
            where judged.is_low_pao2
        )
)

select
    patientunitstayid as subject_id,
    {{ at_offset('chartoffset') }} as charttime,
    {{ at_offset('greatest(chartoffset, entryoffset)') }} as recorded_at,
    measure,
    reading
from readings
where reading is not null and chartoffset is not null {{ quirk_implausible_values__venous_gas() }}
