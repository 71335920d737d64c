-- The weights, in kg, that are in force at any time up to the end of the first day, however early they start.
-- A mean counts each interval once, whatever its length. A stay without any has NULL.
select
    stays.subject_id,
    stays.stay_id,
    {{ exact_mean("case when weights.weight_type = 'admit' then weights.weight end") }} as weight_admit,
    {{ exact_mean('weights.weight') }} as weight,
    min(weights.weight) as weight_min,
    max(weights.weight) as weight_max
from {{ ref('first_days') }} as stays
left join {{ ref('weight_durations') }} as weights
    on stays.stay_id = weights.stay_id and stays.window_end >= weights.starttime
group by stays.subject_id, stays.stay_id
