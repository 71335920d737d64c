-- Times with evidence of renal replacement therapy, whether it was running, and of what type.
-- Items are in the seed dialysis_items. A catheter alone is no evidence.
with items as (
    select * from {{ ref('dialysis_items') }} as listed
    where {{ in_force('listed', ['dialysis_catheter']) }}
),

-- Dialysis fluids that were given, and procedures.
periods as (
    select
        inputs.stay_id,
        inputs.starttime,
        inputs.endtime,
        items.is_active,
        items.dialysis_type
    from {{ ref('stg_inputevents') }} as inputs
    inner join items on inputs.itemid = items.itemid
    where items.source = 'inputevents' and inputs.amount > 0
    union distinct
    select
        procedures.stay_id,
        procedures.starttime,
        procedures.endtime,
        items.is_active,
        items.dialysis_type
    from {{ ref('stg_procedureevents') }} as procedures
    inner join items on procedures.itemid = items.itemid
    where items.source = 'procedureevents' and procedures.value is not null
),

-- Each entry in the chart, and the start of each period. An item with an `active_when` counts only with that value.
observations as (
    select
        chart.stay_id,
        chart.charttime,
        case when chart.value = items.active_when then 1 else items.is_active end as is_active,
        case when items.value_is_type = 1 then chart.value else items.dialysis_type end as dialysis_type
    from {{ ref('stg_chartevents') }} as chart
    inner join items on chart.itemid = items.itemid
    where
        items.source = 'chartevents' and chart.value is not null
        and (items.active_when is null or chart.value = items.active_when {{ quirk_dialysis_catheter__values() }})
    union distinct
    select
        stay_id,
        starttime as charttime,
        is_active,
        dialysis_type
    from periods
),

-- A period has a row for each calendar day that it touches, only to make the join fast.
covering as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from periods
),

covered as (
    select
        observations.*,
        covering.is_active as period_is_active,
        covering.dialysis_type as period_type
    from observations
    left join covering
        on
            observations.stay_id = covering.stay_id
            and {{ day_of('observations.charttime') }} = covering.calendar_day
            and observations.charttime between covering.starttime and covering.endtime
),

-- Each time has one row: running if anything says so, and of the most precise type. A charted type comes before a
-- period's, plain CRRT after any other, and of several the last in the alphabet counts.
merged as (
    select
        stay_id,
        charttime,
        max(greatest(is_active, period_is_active)) as dialysis_active,
        coalesce(
            max(nullif(dialysis_type, 'CRRT')), max(nullif(period_type, 'CRRT')), max(dialysis_type), max(period_type)
        ) as dialysis_type
    from covered
    group by stay_id, charttime
)

select
    stay_id,
    charttime,
    1 as dialysis_present,
    dialysis_active,
    dialysis_type
from {{ quirk_dialysis_catheter('merged') }}
