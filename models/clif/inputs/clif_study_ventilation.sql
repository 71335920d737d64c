-- Whether ventilation was invasive at each charting time, which is also when it was recorded.
-- This is `clif_ventilation_observations` without its look at later rows.
with in_context as (
    select
        *,
        max(case when status = 'NonInvasiveVent' then charttime end) over so_far as last_mask,
        max(case when not is_mode_alone then charttime end) over so_far as last_device
    from {{ ref('clif_ventilation_signs') }}
    window so_far as (partition by stay_id order by charttime)
),

-- A mode alone does not interrupt a mask.
resolved as (
    select
        *,
        -- Copied by `make generate` from study_ventilation, step resolved: continues_mask.
        is_mode_alone and last_mask >= last_device and charttime < last_mask + interval '14' hour as continues_mask
        -- End of the copy.
    from in_context
)

select
    stay_id,
    charttime,
    charttime as recorded_at,
    case
        when continues_mask then 0
        when status = 'InvasiveVent' then 1
        else 0
    end as invasive_ventilation,
    false as holds_until_changed
from resolved
