-- M4Bench's norepinephrine-equivalent dose. Unlike in the concept, the dose has 3 decimals,
-- and overlapping orders give one row, with the largest dose.
select
    stay_id,
    starttime,
    endtime,
    max({{ rounded(norepinephrine_equivalent(), 3, via=3) }}) as norepinephrine_equivalent_dose
from {{ ref('vasoactive_agent') }}
where {{ has_vasopressor() }}
group by stay_id, starttime, endtime
