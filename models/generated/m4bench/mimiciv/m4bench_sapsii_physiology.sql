-- Written by `make generate` from models/mimiciv/score/steps/sapsii_physiology.sql. Edit that, not this.
-- The values that SAPS II scores. Its day starts just after ICU entry, and includes its end 24 hours later, even if
-- the patient has left. Laboratory results and gases are the patient's, whatever admission they name.
-- Urine is in mL a day, from entry to exit, and scaled up for a short stay.
with stays as (
    select * from {{ ref('first_days') }}
),

vital_signs as (
    select
        stays.stay_id,
        min(vitals.heart_rate) as heart_rate_min,
        max(vitals.heart_rate) as heart_rate_max,
        min(vitals.sbp) as sbp_min,
        max(vitals.sbp) as sbp_max,
        max(vitals.temperature) as temperature_max
    from stays
    inner join {{ ref('m4bench_vitalsign') }} as vitals
        on
            {{ quirk_other_stays('stays.stay_id = vitals.stay_id') }}
            and stays.intime < vitals.charttime and stays.window_end >= vitals.charttime
    group by stays.stay_id
),

chemistry as (
    select
        stays.stay_id,
        max(labs.bun) as bun_max,
        min(labs.potassium) as potassium_min,
        max(labs.potassium) as potassium_max,
        min(labs.sodium) as sodium_min,
        max(labs.sodium) as sodium_max,
        min(labs.bicarbonate) as bicarbonate_min
    from stays
    inner join {{ ref('m4bench_chemistry') }} as labs
        on
            stays.subject_id = labs.subject_id
            and stays.intime < labs.charttime and stays.window_end >= labs.charttime
    group by stays.stay_id
),

blood_count as (
    select
        stays.stay_id,
        min(labs.wbc) as wbc_min,
        max(labs.wbc) as wbc_max
    from stays
    inner join {{ ref('m4bench_complete_blood_count') }} as labs
        on
            stays.subject_id = labs.subject_id
            and stays.intime < labs.charttime and stays.window_end >= labs.charttime
    group by stays.stay_id
),

liver as (
    select
        stays.stay_id,
        max(labs.bilirubin_total) as bilirubin_total_max
    from stays
    inner join {{ ref('m4bench_enzyme') }} as labs
        on
            stays.subject_id = labs.subject_id
            and stays.intime < labs.charttime and stays.window_end >= labs.charttime
    group by stays.stay_id
),

coma_scale as (
    select
        stays.stay_id,
        min(assessed.gcs) as gcs_min
    from stays
    inner join {{ ref('m4bench_gcs') }} as assessed
        on
            stays.stay_id = assessed.stay_id
            and stays.intime < assessed.charttime and stays.window_end >= assessed.charttime
    group by stays.stay_id
),

-- Every charted row of the items that the seed chart_items lists for oxygen delivery. The seed gives each its
-- `measure`, and `value` is the charted text.
devices as (
    {{ chart_readings('oxygen_delivery') }}
),

-- The devices whose name holds one of these in any letter case.
masks as (
    select
        stays.subject_id,
        stays.stay_id,
        stays.intime,
        stays.window_end,
        -- A stay has one span around all its masks, gaps included. The margins are mimic-code's.
        min(devices.charttime) - interval '1' hour as starttime,
        max(devices.charttime) + interval '4' hour as endtime
    from stays
    inner join devices
        on
            stays.stay_id = devices.stay_id
            and stays.intime < devices.charttime and stays.window_end >= devices.charttime
    where devices.measure = 'device' and {{ contains_any('devices.value', ['cpap mask', 'bipap']) }}
    group by stays.subject_id, stays.stay_id, stays.intime, stays.window_end
),

-- The calendar day only speeds up the join.
ventilated as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('m4bench_invasive_ventilation') }}
),

-- The lowest arterial PaO2/FiO2 under a mask or invasive ventilation. Either includes its end but not its start.
oxygenation as (
    select
        stays.stay_id,
        min(bg.pao2fio2ratio) as supported_pf_ratio
    from stays
    inner join {{ ref('m4bench_bg') }} as bg
        on
            stays.subject_id = bg.subject_id
            and stays.intime < bg.charttime and stays.window_end >= bg.charttime
    left join masks
        on
            {{ quirk_other_stays__masks('stays.stay_id = masks.stay_id') }}
            and bg.charttime > masks.starttime and bg.charttime <= masks.endtime
    left join ventilated
        on
            stays.stay_id = ventilated.stay_id
            and {{ day_of('bg.charttime') }} = ventilated.calendar_day
            and bg.charttime > ventilated.starttime and bg.charttime <= ventilated.endtime
    where bg.specimen = 'ART.' and (masks.stay_id is not null or ventilated.stay_id is not null)
    group by stays.stay_id
)

select
    stays.stay_id,
    vital_signs.heart_rate_min,
    vital_signs.heart_rate_max,
    vital_signs.sbp_min,
    vital_signs.sbp_max,
    vital_signs.temperature_max,
    oxygenation.supported_pf_ratio,
    urine.urineoutput,
    chemistry.bun_max,
    blood_count.wbc_min,
    blood_count.wbc_max,
    chemistry.potassium_min,
    chemistry.potassium_max,
    chemistry.sodium_min,
    chemistry.sodium_max,
    chemistry.bicarbonate_min,
    liver.bilirubin_total_max,
    -- A lowest total that is off the scale gives no points.
    case when coma_scale.gcs_min between 3 and 15 then coma_scale.gcs_min end as gcs_min
from stays
left join vital_signs on stays.stay_id = vital_signs.stay_id
left join chemistry on stays.stay_id = chemistry.stay_id
left join blood_count on stays.stay_id = blood_count.stay_id
left join liver on stays.stay_id = liver.stay_id
left join coma_scale on stays.stay_id = coma_scale.stay_id
left join {{ quirk_part_day_urine__sapsii(ref('m4bench_first_day_urine_pace'), urine=ref('m4bench_urine_output')) }} as urine
    on stays.stay_id = urine.stay_id
left join oxygenation on stays.stay_id = oxygenation.stay_id
