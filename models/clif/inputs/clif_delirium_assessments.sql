-- Each charted RASS and each CAM-ICU screen. The categories, and the range of RASS, are in the seed `variables`.
select
    periods.stay_id,
    readings.charttime,
    case when readings.variable = 'rass' then readings.reading end as rass,
    case when readings.variable = 'delirium' then readings.reading = 1 end as is_positive,
    case when readings.variable = 'rass' then 'rass' else 'cam_total' end as item,
    case when readings.variable = 'rass' then 'RASS' else 'CAM-ICU' end as label,
    case
        -- A screen without a result, such as unable to assess, is no mistake.
        when readings.variable = 'delirium' or readings.reading is not null then null
        when readings.value is null then 'unreadable'
        else 'outside the valid range'
    end as rejection
from {{ ref('clif_assessment_readings') }} as readings
inner join {{ ref('clif_charting_periods') }} as periods
    on readings.hadm_id = periods.hadm_id and readings.charttime between periods.period_start and periods.period_end
where readings.variable in ('rass', 'delirium')
