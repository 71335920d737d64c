-- The weights, in kg, that are in force at any time up to the end of the first day, however early they start.
-- A mean counts each weight once, however long it holds. A stay without any has NULL.
with periods as (
    select
        weights.*,
        stays.intime,
        lead(weights.weight) over in_order as next_weight
    from {{ ref('first_days') }} as stays
    inner join {{ ref('weight_durations') }} as weights
        on stays.stay_id = weights.stay_id and stays.window_end >= weights.starttime
    window in_order as (partition by weights.stay_id order by weights.starttime, weights.weight, weights.weight_type)
),

-- A first daily weight has two periods: its own, and the one that is filled backwards from it.
weights as (
    select * from periods
    where
        not coalesce(weight_type = 'daily' and starttime = intime - interval '2' hour and weight = next_weight, false)
    {{ quirk_repeated_readings() }}
)

select
    stays.subject_id,
    stays.stay_id,
    {{ exact_mean("case when weights.weight_type = 'admit' then weights.weight end") }} as weight_admit,
    {{ exact_mean('weights.weight') }} as weight,
    min(weights.weight) as weight_min,
    max(weights.weight) as weight_max
from {{ ref('first_days') }} as stays
left join weights on stays.stay_id = weights.stay_id
group by stays.subject_id, stays.stay_id
