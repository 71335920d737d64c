-- The Logistic Organ Dysfunction System score of each stay's first day (Le Gall 1996).
-- GCS, vital signs and laboratory results count from 6 hours before ICU entry; urine, masks and gases from entry.

-- What the seed chart_items lists for oxygen delivery, with the charted text as `value`.
with devices as (
    {{ chart_readings('oxygen_delivery') }}
),

-- The devices whose name holds one of these in any letter case. The first day includes both its ends.
masks as (
    select
        stays.stay_id,
        -- Copied by `make generate` from sapsii_physiology, step masks: starttime, endtime.
        -- A stay has one span around all its masks, gaps included. The margins are mimic-code's.
        min(devices.charttime) - interval '1' hour as starttime,
        max(devices.charttime) + interval '4' hour as endtime
        -- End of the copy.
    from {{ ref('first_days') }} as stays
    inner join devices
        on stays.stay_id = devices.stay_id and devices.charttime between stays.intime and stays.window_end
    where devices.measure = 'device' and {{ contains_any('devices.value', ['cpap', 'bipap mask']) }}
    group by stays.stay_id
),

-- The calendar day only speeds up the join.
ventilated as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('invasive_ventilation') }}
),

-- The patient's gases that name this admission or none, from ICU entry until just before the stay or its first day
-- ends. Only arterial gases have a ratio.
gases as (
    select
        stays.stay_id,
        bg.charttime,
        bg.pao2fio2ratio
    from {{ ref('first_days') }} as stays
    inner join {{ ref('bg') }} as bg
        on
            {{ quirk_labs_without_admission__gases('stays.subject_id = bg.subject_id') }}
            and stays.hadm_id = coalesce(bg.hadm_id, stays.hadm_id)
            and stays.intime <= bg.charttime
            and {{ quirk_score_gas_window('least(stays.outtime, stays.window_end)') }} > bg.charttime
),

-- The lowest PaO2/FiO2 under a mask or invasive ventilation. Both ends of either count.
oxygenation as (
    select
        gases.stay_id,
        min(gases.pao2fio2ratio) as supported_pf_ratio
    from gases
    left join masks on gases.stay_id = masks.stay_id
    left join ventilated
        on
            gases.stay_id = ventilated.stay_id
            and {{ day_of('gases.charttime') }} = ventilated.calendar_day
            and gases.charttime between ventilated.starttime and ventilated.endtime
    where gases.charttime between masks.starttime and masks.endtime or ventilated.stay_id is not null
    group by gases.stay_id
),

-- The stays with a mask, or with an invasive episode that overlaps or touches the first day.
supported as (
    select stay_id from masks
    union distinct
    select stays.stay_id
    from {{ ref('first_days') }} as stays
    inner join ventilated
        on
            stays.stay_id = ventilated.stay_id
            and stays.intime <= ventilated.endtime
            and stays.window_end >= ventilated.starttime
),

inputs as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        gcs.gcs_min,
        vitals.heart_rate_min,
        vitals.heart_rate_max,
        vitals.sbp_min,
        vitals.sbp_max,
        labs.bun_max,
        labs.creatinine_max,
        urine.urineoutput,
        oxygenation.supported_pf_ratio,
        supported.stay_id is not null as is_supported,
        labs.wbc_min,
        labs.wbc_max,
        labs.platelets_min,
        labs.bilirubin_total_max,
        labs.pt_min,
        labs.pt_max
    from {{ ref('first_days') }} as stays
    left join {{ ref('first_day_gcs') }} as gcs on stays.stay_id = gcs.stay_id
    left join {{ ref('first_day_vitalsign') }} as vitals on stays.stay_id = vitals.stay_id
    left join {{ ref('first_day_lab') }} as labs on stays.stay_id = labs.stay_id
    left join {{ ref('first_day_urine_pace') }} as urine on stays.stay_id = urine.stay_id
    left join oxygenation on stays.stay_id = oxygenation.stay_id
    left join supported on stays.stay_id = supported.stay_id
),

-- The first line that holds gives the points. An organ is scored from what is known of it, and is NULL without data.
scored as (
    select
        subject_id,
        hadm_id,
        stay_id,
        -- Glasgow Coma Scale total. One below the scale is not scored.
        case
            when gcs_min < 3 then null
            when gcs_min <= 5 then 5
            when gcs_min <= 8 then 3
            when gcs_min <= 13 then 1
            when gcs_min is not null then 0
        end as neurologic,
        -- Heart rate per minute, systolic pressure in mmHg
        case
            when heart_rate_min < 30 or sbp_min < 40 then 5
            when sbp_min < 70 or sbp_max >= 270 then 3
            when heart_rate_max >= 140 or sbp_max >= 240 or sbp_min < 90 then 1
            when heart_rate_min is not null or sbp_min is not null then 0
        end as cardiovascular,
        -- Urea nitrogen and creatinine in mg/dL. Urine in mL a day, scaled up for a short stay.
        case
            {{ quirk_lods_renal_inputs() }}
            when bun_max >= 56 or urineoutput < 500 then 5
            when creatinine_max >= 1.6 or bun_max >= 28 or urineoutput < 750 or urineoutput >= 10000 then 3
            when creatinine_max >= 1.2 or bun_max >= {{ quirk_lods_urea_threshold(17) }} then 1
            when bun_max is not null or creatinine_max is not null or urineoutput is not null then 0
        end as renal,
        -- PaO2/FiO2 in mmHg. Lungs that need no support score 0, with or without a gas.
        case
            when supported_pf_ratio < 150 then 3
            when supported_pf_ratio >= 150 then 1
            when {{ quirk_unknown_values__lungs('not is_supported') }} then 0
        end as pulmonary,
        -- White cells and platelets in 10^3/uL
        case
            when wbc_min < 1 then 3
            when wbc_min < 2.5 or wbc_max >= 50 or platelets_min < 50 then 1
            when wbc_min is not null or platelets_min is not null then 0
        end as hematologic,
        -- Bilirubin in mg/dL. Prothrombin time in seconds: over 3 above a standard of 12.
        -- That takes in an activity under 25%.
        case
            {{ quirk_score_rules__prothrombin() }}
            when bilirubin_total_max >= 2 or pt_max > 15 then 1
            when bilirubin_total_max is not null or pt_max is not null then 0
        end as hepatic
    from inputs
)

select
    subject_id,
    hadm_id,
    stay_id,
    -- In the total, an organ without data counts as normal.
    coalesce(neurologic, 0) + coalesce(cardiovascular, 0) + coalesce(renal, 0)
    + coalesce(pulmonary, 0) + coalesce(hematologic, 0) + coalesce(hepatic, 0) as lods,
    neurologic,
    cardiovascular,
    renal,
    pulmonary,
    hematologic,
    hepatic
from scored
