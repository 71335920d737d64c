-- Written by `make generate` from models/mimiciv/score/news2.sql. Edit that, not this.
-- The National Early Warning Score 2 (Royal College of Physicians 2017) at the end of each hour from ICU entry.
-- Each input is the stay's latest, not its worst.

-- A flow above 0 L/min or an FiO2 above 21% is oxygen too, and lower values are air.
with settings as (
    select
        stay_id,
        charttime,
        max(case
            when measure = 'o2_flow' and reading > 0 then 1
            when measure = 'fio2' and {{ as_compared('reading') }} > 21 then 1
            else 0
        end) as oxygen
    from {{ ref('clif_oxygenation_readings') }}
    where measure in ('o2_flow', 'fio2')
    group by stay_id, charttime
),

ends as (
    select
        *,
        endtime as charttime
    from {{ ref('clif_common_icu_hours') }}
),

-- Of signs of both oxygen and air at one time, oxygen counts.
timeline as (
    select
        stay_id,
        charttime,
        ends.subject_id,
        ends.hadm_id,
        ends.icu_hour,
        ends.starttime,
        observed.resp_rate,
        observed.spo2,
        greatest(observed.oxygen, settings.oxygen) as oxygen,
        observed.sbp,
        observed.heart_rate,
        observed.consciousness,
        observed.temperature
    from {{ ref('clif_news2_observations') }} as observed
    full outer join settings using (stay_id, charttime)
    full outer join ends using (stay_id, charttime)
),

-- A vital sign holds for 4 hours (by default), and oxygen, consciousness and temperature for 12.
carried as (
    select
        subject_id,
        hadm_id,
        stay_id,
        icu_hour,
        starttime,
        charttime as endtime,
        {{ latest_within('resp_rate', hours=option('news2_vital_carry_hours')) }} as resp_rate,
        {{ latest_within('spo2', hours=option('news2_vital_carry_hours')) }} as spo2,
        cast({{ latest_within('oxygen', hours=12) }} as integer) as oxygen,
        {{ latest_within('sbp', hours=option('news2_vital_carry_hours')) }} as sbp,
        {{ latest_within('heart_rate', hours=option('news2_vital_carry_hours')) }} as heart_rate,
        cast({{ latest_within('consciousness', hours=12) }} as integer) as consciousness,
        {{ latest_within('temperature', hours=12) }} as temperature
    from timeline
),

-- The chart has whole numbers, and one decimal of temperature. Halves are rounded up.
hours as (
    select
        *,
        {{ rounded('resp_rate', 0) }} as breaths,
        {{ rounded('spo2', 0) }} as saturation,
        {{ rounded('sbp', 0) }} as pressure,
        {{ rounded('heart_rate', 0) }} as pulse,
        {{ rounded('temperature', 1) }} as degrees
    from carried
    where icu_hour is not null
),

scored as (
    select
        *,
        -- A minute
        case
            when breaths <= 8 then 3
            when breaths <= 11 then 1
            when breaths <= 20 then 0
            when breaths <= 24 then 2
            when breaths is not null then 3
        end as resp_rate_score,
        -- Percent. Scale 1 is the default; scale 2 is for hypercapnic respiratory failure.
        case
            {% if option('news2_spo2_scale') == '1' %}
            when saturation <= 91 then 3
            when saturation <= 93 then 2
            when saturation <= 95 then 1
            when saturation is not null then 0
            {% else %}
            when saturation <= 83 then 3
            when saturation <= 85 then 2
            when saturation <= 87 then 1
            when saturation <= 92 then 0
            when saturation >= 93 and oxygen = 0 then 0
            when saturation <= 94 and oxygen = 1 then 1
            when saturation <= 96 and oxygen = 1 then 2
            when saturation >= 97 and oxygen = 1 then 3
            {% endif %}
        end as spo2_score,
        case when oxygen = 1 then 2 when oxygen is not null then 0 end as oxygen_score,
        -- Systolic, in mmHg
        case
            when pressure <= 90 then 3
            when pressure <= 100 then 2
            when pressure <= 110 then 1
            when pressure <= 219 then 0
            when pressure is not null then 3
        end as sbp_score,
        -- A minute
        case
            when pulse <= 40 then 3
            when pulse <= 50 then 1
            when pulse <= 90 then 0
            when pulse <= 110 then 1
            when pulse <= 130 then 2
            when pulse is not null then 3
        end as heart_rate_score,
        -- 1 is alert.
        case when consciousness = 1 then 0 when consciousness is not null then 3 end as consciousness_score,
        -- Celsius
        case
            when degrees <= 35.0 then 3
            when degrees <= 36.0 then 1
            when degrees <= 38.0 then 0
            when degrees <= 39.0 then 1
            when degrees is not null then 2
        end as temperature_score
    from hours
)

select
    subject_id,
    hadm_id,
    stay_id,
    icu_hour,
    starttime,
    endtime,
    resp_rate,
    spo2,
    oxygen,
    sbp,
    heart_rate,
    consciousness,
    temperature,
    resp_rate_score,
    spo2_score,
    oxygen_score,
    sbp_score,
    heart_rate_score,
    consciousness_score,
    temperature_score,
    resp_rate_score + spo2_score + oxygen_score + sbp_score + heart_rate_score + consciousness_score
    + temperature_score as news2,
    case
        when
            coalesce(
                resp_rate_score, spo2_score, oxygen_score, sbp_score, heart_rate_score, consciousness_score,
                temperature_score
            ) is not null
            then
                coalesce(resp_rate_score, 0) + coalesce(spo2_score, 0) + coalesce(oxygen_score, 0)
                + coalesce(sbp_score, 0) + coalesce(heart_rate_score, 0) + coalesce(consciousness_score, 0)
                + coalesce(temperature_score, 0)
    end as news2_partial,
    nullif(concat_ws(
        ',',
        case when resp_rate is null then 'resp_rate' end,
        case when spo2 is null then 'spo2' end,
        case when oxygen is null then 'oxygen' end,
        case when sbp is null then 'sbp' end,
        case when heart_rate is null then 'heart_rate' end,
        case when consciousness is null then 'consciousness' end,
        case when temperature is null then 'temperature' end
    ), '') as missing_inputs
from scored
