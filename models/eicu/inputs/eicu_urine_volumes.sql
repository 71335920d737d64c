-- Each entry of measured urine in mL, before it is judged. It has every known label for a volume, and none for a count.
select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    {{ at_offset('greatest(chartoffset, entryoffset)') }} as recorded_at,
    label as item,
    volume
from {{ ref('eicu_urine_entries') }}
where kind in ('volume', 'missed_volume')
