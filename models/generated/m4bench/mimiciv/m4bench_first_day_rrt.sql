-- Written by `make generate` from models/mimiciv/firstday/first_day_rrt.sql. Edit that, not this.
-- Evidence of renal replacement therapy on the first day. A stay without any has NULL, not 0.
with by_type as (
    select
        stays.subject_id,
        stays.stay_id,
        rrt.dialysis_type,
        max(rrt.dialysis_present) as dialysis_present,
        max(rrt.dialysis_active) as dialysis_active
    from {{ ref('first_days') }} as stays
    left join {{ ref('m4bench_rrt') }} as rrt
        on stays.stay_id = rrt.stay_id and rrt.charttime between stays.window_start and stays.window_end
    group by stays.subject_id, stays.stay_id, rrt.dialysis_type
)

select
    subject_id,
    stay_id,
    max(dialysis_present) as dialysis_present,
    max(dialysis_active) as dialysis_active,
    -- Each type once, in alphabetical order.
    {{ joined('dialysis_type', ', ') }} as dialysis_type
from by_type
group by subject_id, stay_id
