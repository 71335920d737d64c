-- Measured urine in mL at each charting time, without what the shared step judged_urine rejects.
select
    stay_id,
    counts_at as charttime,
    {{ exact_sum('volume') }} as urineoutput
from {{ ref('eicu_common_judged_urine') }}
where rejection is null {{ quirk_negative_urine() }}
group by stay_id, counts_at
