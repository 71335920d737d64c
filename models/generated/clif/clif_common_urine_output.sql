-- Written by `make generate` from models/mimiciv/measurement/urine_output.sql. Edit that, not this.
-- Net urine in mL at each charting time: all urine routes, less the irrigant put into the bladder.
-- The input urine_volumes says what is urine, and the step judged_urine what is rejected.
select
    stay_id,
    counts_at as charttime,
    {{ exact_sum('volume') }} as urineoutput
from {{ ref('clif_common_judged_urine') }}
where rejection is null {{ quirk_negative_urine() }} 
group by stay_id, counts_at
