-- Each charted RASS and each CAM-ICU screen. The items, and the range of RASS, are in the seed `variables`.
with chart as (
    {{ chart_readings('delirium', variables=['rass', 'delirium']) }}
),

worded as (
    select
        *,
        lower(trim(value)) as word
    from chart
)

select
    stay_id,
    charttime,
    case when measure = 'rass' then reading end as rass,
    case when measure = 'delirium' and word in ('positive', 'negative') then word = 'positive' end as is_positive,
    itemid as item,
    case when measure = 'rass' then 'Richmond-RAS Scale' else 'Delirium assessment' end as label,
    case
        -- UTA is "unable to assess": no result, and no mistake.
        when measure = 'delirium' then case when word not in ('positive', 'negative', 'uta') then 'unreadable' end
        when valuenum is null then 'unreadable'
        when reading is null then 'outside the valid range'
    end as rejection
from worded
