-- Each entry of urine in mL, before it is judged. A void that was counted but not measured has no volume.
select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    {{ at_offset('greatest(chartoffset, entryoffset)') }} as recorded_at,
    label as item,
    case when kind in ('volume', 'missed_volume') then volume end as volume,
    {{ at_offset('chartoffset') }} as counts_at
from {{ ref('eicu_urine_entries') }}
where kind in ('volume', 'missed_volume') or volume > 0
