-- M4Bench's norepinephrine-equivalent dose. Unlike in the concept, the dose has 3 decimals,
-- and overlapping orders give one row, with the largest dose.
{% set decimals = reference_rules().decimals %}

select
    stay_id,
    starttime,
    endtime,
    max({{ rounded(norepinephrine_equivalent(), decimals, via=decimals) }}) as norepinephrine_equivalent_dose
from {{ ref('m4bench_vasoactive_agent') }}
where {{ has_vasopressor() }}
group by stay_id, starttime, endtime
