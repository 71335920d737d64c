-- The respiratory support at each charting time, in the light of the times around it.
with winners as (
    select
        *,
        -- CLIF names what a tracheostomy is connected to, so none stands alone.
        false as is_tube_alone
    from {{ ref('clif_ventilation_signs') }}
),

neighbours as (
    select
        *,
        -- Copied by `make generate` from ventilation_observations, step neighbours.
        max(case when not is_tube_alone then charttime end) over forwards as before_tube,
        min(case when not is_tube_alone then charttime end) over backwards as after_tube,
        max(case when status = 'InvasiveVent' then charttime end) over forwards as last_invasive,
        min(case when status = 'InvasiveVent' then charttime end) over backwards as next_invasive,
        max(case when not is_mode_alone then charttime end) over forwards as before_mode,
        min(case when not is_mode_alone then charttime end) over backwards as after_mode,
        max(case when status = 'NonInvasiveVent' then charttime end) over forwards as last_mask,
        min(case when status = 'NonInvasiveVent' then charttime end) over backwards as next_mask
        -- End of the copy.
    from winners
    window
        forwards as (partition by stay_id order by charttime),
        backwards as (partition by stay_id order by charttime desc)
),

-- A mode alone does not interrupt a mask that is seen just before and after it.
resolved as (
    select
        *,
        -- Copied by `make generate` from ventilation_observations, step resolved.
        case
            {{ quirk_ventilation_ranking__alone() }}
            when
                before_tube = last_invasive and after_tube = next_invasive
                and after_tube < before_tube + interval '14' hour and is_tube_alone
                then 'InvasiveVent'
            when
                before_mode = last_mask and after_mode = next_mask
                and after_mode < before_mode + interval '14' hour and is_mode_alone
                then 'NonInvasiveVent'
            else status
        end as ventilation_status,
        lag(status) over (partition by stay_id order by charttime) as previous_status
        -- End of the copy.
    from neighbours
)

-- A device without a class, such as a T-piece, ends only invasive ventilation.
select
    stay_id,
    charttime,
    ventilation_status,
    field,
    value,
    is_mode_alone
from resolved
where status <> 'Extubated' or previous_status = 'InvasiveVent'
