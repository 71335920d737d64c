-- How many of the four SIRS criteria are met on the first day (ACCP/SCCM 1992). Each is judged by the day's extremes,
-- so they need not be met at one time. One measurement is enough to meet a criterion; without any it is NULL.
with scored as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        -- degrees Celsius
        case
            when vitals.temperature_min < 36 or vitals.temperature_max > 38 then 1
            when vitals.temperature_min is not null or vitals.temperature_max is not null then 0
        end as temp_score,
        -- per minute
        case
            when vitals.heart_rate_max > 90 then 1
            when vitals.heart_rate_max is not null then 0
        end as heart_rate_score,
        -- Breaths per minute, and arterial pCO2 in mmHg.
        case
            when vitals.resp_rate_max > 20 or gases.pco2_min < 32 then 1
            when vitals.resp_rate_max is not null or gases.pco2_min is not null then 0
        end as resp_score,
        -- White cells in 10^3/uL, and band forms in percent.
        case
            when labs.wbc_min < 4 or labs.wbc_max > 12 or labs.bands_max > 10 then 1
            when labs.wbc_min is not null or labs.wbc_max is not null or labs.bands_max is not null then 0
        end as wbc_score
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('first_day_vitalsign') }} as vitals on stays.stay_id = vitals.stay_id
    left join {{ ref('first_day_bg_art') }} as gases on stays.stay_id = gases.stay_id
    left join {{ ref('first_day_lab') }} as labs on stays.stay_id = labs.stay_id
)

select
    subject_id,
    hadm_id,
    stay_id,
    coalesce(temp_score, 0) + coalesce(heart_rate_score, 0) + coalesce(resp_score, 0) + coalesce(wbc_score, 0) as sirs,
    temp_score,
    heart_rate_score,
    resp_score,
    wbc_score
from scored
