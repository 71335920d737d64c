-- Measured urine at each charting time. It has every known label for a volume, and none for a count.
select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    {{ exact_sum('volume') }} as urineoutput
from {{ ref('eicu_urine_entries') }}
where kind in ('volume', 'missed_volume')
group by patientunitstayid, chartoffset
