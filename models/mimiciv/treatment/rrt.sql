-- Times with evidence of renal replacement therapy. Within a documented period, the period says whether it was running
-- and of what type. Items are in the seed dialysis_items.
with periods as (
    select
        inputs.stay_id,
        inputs.starttime,
        inputs.endtime,
        items.is_active,
        items.dialysis_type
    from {{ ref('stg_inputevents') }} as inputs
    inner join {{ ref('dialysis_items') }} as items on inputs.itemid = items.itemid
    where items.source = 'inputevents' and inputs.amount > 0
    union distinct
    select
        procedures.stay_id,
        procedures.starttime,
        procedures.endtime,
        items.is_active,
        items.dialysis_type
    from {{ ref('stg_procedureevents') }} as procedures
    inner join {{ ref('dialysis_items') }} as items on procedures.itemid = items.itemid
    where items.source = 'procedureevents' and procedures.value is not null
),

observations as (
    select
        chart.stay_id,
        chart.charttime,
        case when chart.value = items.active_when then 1 else items.is_active end as is_active,
        case when items.value_is_type = 1 then chart.value else items.dialysis_type end as dialysis_type
    from {{ ref('stg_chartevents') }} as chart
    inner join {{ ref('dialysis_items') }} as items on chart.itemid = items.itemid
    where items.source = 'chartevents' and chart.value is not null
    union distinct
    select
        stay_id,
        starttime as charttime,
        is_active,
        dialysis_type
    from periods
),

covering as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from periods
)

select
    observations.stay_id,
    observations.charttime,
    1 as dialysis_present,
    coalesce(covering.is_active, observations.is_active) as dialysis_active,
    coalesce(covering.dialysis_type, observations.dialysis_type) as dialysis_type
from observations
left join covering
    on
        observations.stay_id = covering.stay_id
        and {{ day_of('observations.charttime') }} = covering.calendar_day
        and observations.charttime between covering.starttime and covering.endtime
