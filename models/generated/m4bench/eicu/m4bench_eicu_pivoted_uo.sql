-- Written by `make generate` from models/eicu/measurement/eicu_pivoted_uo.sql. Edit that, not this.
-- Urine at each charting time, beside the total output of every kind.
select
    patientunitstayid,
    chartoffset,
    max(outputtotal) as outputtotal,
    {{ exact_sum('volume') }} as urineoutput
from {{ ref('m4bench_eicu_urine_entries') }}
where kind in ('volume', 'unmeasured') or {{ option_is('alternate_items', 'read') }}
group by patientunitstayid, chartoffset
