-- Total urine in mL, from ICU entry to the end of the first day: the hours before entry do not count.
-- It is not scaled up for a short stay. A stay without any entry has NULL, not 0.
select
    stays.subject_id,
    stays.stay_id,
    {{ exact_sum('urine.urineoutput') }} as urineoutput
from {{ ref('first_days') }} as stays
left join {{ ref('urine_output') }} as urine
    on stays.stay_id = urine.stay_id and urine.charttime between stays.intime and stays.window_end
group by stays.subject_id, stays.stay_id
