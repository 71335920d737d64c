-- Net urine in mL at each charting time: all urine routes, less the irrigant put into the bladder.
-- The input urine_volumes says what is urine, and the step judged_urine what is rejected.
select
    stay_id,
    counts_at as charttime,
    {{ exact_sum('volume') }} as urineoutput
from {{ ref('judged_urine') }}
where rejection is null {{ quirk_negative_urine() }} {{ quirk_implausible_values__urine() }}
group by stay_id, counts_at
