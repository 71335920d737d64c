-- Urine in mL at each charting time, beside the total output of every kind. As in eicu-code, entries for unmeasured
-- urine are added as if they were volumes.
select
    patientunitstayid,
    chartoffset,
    max(outputtotal) as outputtotal,
    {{ exact_sum('volume') }} as urineoutput
from {{ ref('eicu_urine_entries') }}
{{ quirk_alternate_items__urine() }}
group by patientunitstayid, chartoffset
