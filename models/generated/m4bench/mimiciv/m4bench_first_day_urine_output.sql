-- Written by `make generate` from models/mimiciv/firstday/first_day_urine_output.sql. Edit that, not this.
-- Total urine from ICU entry to the end of the first day.
select
    stays.subject_id,
    stays.stay_id,
    {{ exact_sum('urine.urineoutput') }} as urineoutput
from {{ ref('stg_icustays') }} as stays
left join {{ ref('m4bench_urine_output') }} as urine
    on stays.stay_id = urine.stay_id and {{ in_first_day('urine.charttime', look_back=false) }}
group by stays.subject_id, stays.stay_id
