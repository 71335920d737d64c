-- The mean of the heights charted on the first day.
select
    stays.subject_id,
    stays.stay_id,
    {{ rounded(exact_mean('heights.height'), 2) }} as height
from {{ ref('stg_icustays') }} as stays
left join {{ ref('height') }} as heights on stays.stay_id = heights.stay_id and {{ in_first_day('heights.charttime') }}
group by stays.subject_id, stays.stay_id
