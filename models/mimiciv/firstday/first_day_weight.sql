-- The weights that are in force at any time up to the end of the first day.
select
    stays.subject_id,
    stays.stay_id,
    {{ exact_mean("case when weights.weight_type = 'admit' then weights.weight end") }} as weight_admit,
    {{ exact_mean('weights.weight') }} as weight,
    min(weights.weight) as weight_min,
    max(weights.weight) as weight_max
from {{ ref('stg_icustays') }} as stays
left join {{ ref('weight_durations') }} as weights
    on stays.stay_id = weights.stay_id and weights.starttime <= {{ end_of_first_day() }}
group by stays.subject_id, stays.stay_id
