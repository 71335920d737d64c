-- The weight in kg at each time that an infusion is charted: the hospitalization's latest, or else its first.
-- CLIF has no dosing weight. Weights of one time are averaged.
with events as (
    select
        hadm_id,
        charttime,
        reading as weight,
        false as is_infusion
    from {{ ref('clif_vital_readings') }}
    where variable = 'weight' and {{ is_plausible_weight('reading') }}
    union all
    select
        hadm_id,
        charttime,
        null as weight,
        true as is_infusion
    from {{ ref('clif_infusion_entries') }}
    where rejection is null
),

times as (
    select
        hadm_id,
        charttime,
        {{ exact_mean('weight') }} as weight,
        bool_or(is_infusion) as is_infusion
    from events
    group by hadm_id, charttime
),

carried as (
    select
        *,
        {{ latest_known('weight', 'charttime', 'hadm_id') }} as latest_weight,
        min(case when weight is not null then charttime end) over (partition by hadm_id) as first_weighed
    from times
)

select
    carried.hadm_id,
    carried.charttime,
    coalesce(carried.latest_weight, earliest.weight) as weight,
    greatest(carried.charttime, carried.first_weighed) as known_from
from carried
inner join times as earliest on carried.hadm_id = earliest.hadm_id and carried.first_weighed = earliest.charttime
where carried.is_infusion
