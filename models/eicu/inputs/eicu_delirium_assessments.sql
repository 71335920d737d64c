-- Each charted RASS and each screen for delirium. The labels, and the range of RASS, are in the seed `variables`.
with chart as (
    select
        chart.*,
        items.variable,
        items.low,
        items.high,
        lower(trim(chart.value)) as word
    from {{ ref('stg_eicu_nursecharting') }} as chart
    inner join {{ ref('variables') }} as items on chart.label || '|' || chart.name = items.item
    where items.variable in ('rass', 'delirium')
),

scales as (
    select
        patientunitstayid,
        chartoffset,
        bool_or(scale = 'RASS') as is_rass,
        bool_or(scale = 'CAM-ICU') as is_cam_icu,
        bool_or(scale = 'ICDSC') as is_icdsc
    from {{ ref('eicu_score_scales') }}
    group by patientunitstayid, chartoffset
),

-- A score counts only on a scale that is named at its time. RASS also has labels of its own, which need none.
assessments as (
    select
        chart.*,
        case
            when chart.variable = 'rass' and chart.valuenum between chart.low and chart.high then chart.valuenum
        end as rass,
        case
            when chart.variable = 'rass' then null
            when scales.is_cam_icu and chart.word in ('yes', 'no') then chart.word = 'yes'
            -- The ICDSC has 8 items, and is positive from 4 (Bergeron 2001).
            when scales.is_icdsc and chart.valuenum between 0 and 8 then chart.valuenum >= 4
        end as is_positive
    from chart
    left join scales on chart.patientunitstayid = scales.patientunitstayid and chart.chartoffset = scales.chartoffset
    where
        (chart.variable = 'rass' and (scales.is_rass or chart.name <> 'Sedation Score'))
        or (chart.variable = 'delirium' and (scales.is_cam_icu or scales.is_icdsc))
)

select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    rass,
    is_positive,
    concat_ws(': ', label, name) as item,
    label,
    case
        -- N/A is no result, and no mistake.
        when rass is not null or is_positive is not null or coalesce(word, 'n/a') = 'n/a' then null
        when valuenum is null then 'unreadable'
        else 'outside the valid range'
    end as rejection
from assessments
