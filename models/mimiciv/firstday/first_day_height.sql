-- The mean of the heights charted on the first day, in cm to 2 decimals. A stay without any has NULL.
with averaged as (
    select
        stays.subject_id,
        stays.stay_id,
        {{ exact_mean('heights.height') }} as mean_height
    from {{ ref('first_days') }} as stays
    left join {{ ref('height') }} as heights
        on stays.stay_id = heights.stay_id and heights.charttime between stays.window_start and stays.window_end
    group by stays.subject_id, stays.stay_id
)

select
    subject_id,
    stay_id,
    {{ rounded('mean_height', 2) }} as height
from averaged
