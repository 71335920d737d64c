-- Each PaO2, in every revision, and each SpO2 that nurses charted. The monitors' unvalidated readings are left out.
with gases as (
    {{ eicu_lab_readings('pivoted_bg', options=['results_as_text']) }}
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
)

select
    patientunitstayid as subject_id,
    {{ at_offset('chartoffset') }} as charttime,
    {{ at_offset('greatest(chartoffset, entryoffset)') }} as recorded_at,
    measure,
    reading
from readings
where reading is not null and chartoffset is not null {{ quirk_implausible_values__venous_gas() }}
