-- APACHE II for the first ICU day (Knaus 1985).

-- Each stay's lowest values and its highest are scored. The first line that holds gives the points.
with scored as (
    select
        *,
        -- Degrees Celsius
        case
            when temperature < 30 then 4
            when temperature < 32 then 3
            when temperature < 34 then 2
            when temperature < 36 then 1
            when temperature < 38.5 then 0
            when temperature < 39 then 1
            when temperature < 41 then 3
            when temperature is not null then 4
        end as temperature_points,
        -- Mean arterial pressure in mmHg
        case
            when mbp < 50 then 4
            when mbp < 70 then 2
            when mbp < 110 then 0
            when mbp < 130 then 2
            when mbp < 160 then 3
            when mbp is not null then 4
        end as mbp_points,
        -- Per minute
        case
            when heart_rate < 40 then 4
            when heart_rate < 55 then 3
            when heart_rate < 70 then 2
            when heart_rate < 110 then 0
            when heart_rate < 140 then 2
            when heart_rate < 180 then 3
            when heart_rate is not null then 4
        end as heart_rate_points,
        -- Per minute, ventilated or not
        case
            when resp_rate < 6 then 4
            when resp_rate < 10 then 2
            when resp_rate < 12 then 1
            when resp_rate < 25 then 0
            when resp_rate < 35 then 1
            when resp_rate < 50 then 3
            when resp_rate is not null then 4
        end as resp_rate_points,
        -- The alveolar-arterial gradient in mmHg, of gases with a high FiO2
        case
            when gradient < 200 then 0
            when gradient < 350 then 2
            when gradient < 500 then 3
            when gradient is not null then 4
        end as gradient_points,
        -- mmHg, of the other gases
        case
            when pao2 < 55 then 4
            when pao2 < 61 then 3
            when pao2 < 71 then 1
            when pao2 is not null then 0
        end as pao2_points,
        -- Arterial
        case
            when ph < 7.15 then 4
            when ph < 7.25 then 3
            when ph < 7.33 then 2
            when ph < 7.5 then 0
            when ph < 7.6 then 1
            when ph < 7.7 then 3
            when ph is not null then 4
        end as ph_points,
        -- mEq/L
        case
            when bicarbonate < 15 then 4
            when bicarbonate < 18 then 3
            when bicarbonate < 22 then 2
            when bicarbonate < 32 then 0
            when bicarbonate < 41 then 1
            when bicarbonate < 52 then 3
            when bicarbonate is not null then 4
        end as bicarbonate_points,
        -- mEq/L
        case
            when sodium < 111 then 4
            when sodium < 120 then 3
            when sodium < 130 then 2
            when sodium < 150 then 0
            when sodium < 155 then 1
            when sodium < 160 then 2
            when sodium < 180 then 3
            when sodium is not null then 4
        end as sodium_points,
        -- mEq/L
        case
            when potassium < 2.5 then 4
            when potassium < 3 then 2
            when potassium < 3.5 then 1
            when potassium < 5.5 then 0
            when potassium < 6 then 1
            when potassium < 7 then 3
            when potassium is not null then 4
        end as potassium_points,
        -- mg/dL
        case
            when creatinine < 0.6 then 2
            when creatinine < 1.5 then 0
            when creatinine < 2 then 2
            when creatinine < 3.5 then 3
            when creatinine is not null then 4
        end as creatinine_points,
        -- Percent
        case
            when hematocrit < 20 then 4
            when hematocrit < 30 then 2
            when hematocrit < 46 then 0
            when hematocrit < 50 then 1
            when hematocrit < 60 then 2
            when hematocrit is not null then 4
        end as hematocrit_points,
        -- 10^3/uL
        case
            when wbc < 1 then 4
            when wbc < 3 then 2
            when wbc < 15 then 0
            when wbc < 20 then 1
            when wbc < 40 then 2
            when wbc is not null then 4
        end as wbc_points
    from {{ ref('apache_ii_physiology') }}
),

-- The higher points count. A component without data is NULL.
worst as (
    select
        stay_id,
        max(temperature_points) as temp_score,
        max(mbp_points) as mbp_score,
        max(heart_rate_points) as hr_score,
        max(resp_rate_points) as resp_rate_score,
        greatest(max(gradient_points), max(pao2_points)) as oxygenation_score,
        -- Bicarbonate counts only in a day without an arterial pH.
        coalesce(max(ph_points), max(bicarbonate_points)) as ph_score,
        max(sodium_points) as sodium_score,
        max(potassium_points) as potassium_score,
        max(creatinine_points) as creatinine_points,
        max(hematocrit_points) as hematocrit_score,
        max(wbc_points) as wbc_score,
        15 - cast(round(min(gcs_min)) as integer) as gcs_score,
        max(creatinine) as creatinine_max,
        max(aki_stage_max) as aki_stage_max
    from scored
    group by stay_id
),

-- The conditions that each admission has a discharge code of, by the lists in the seed diagnosis_codes: cirrhosis,
-- liver decompensation, class IV heart failure, severe lung disease, immunocompromise and chronic dialysis.
conditions as (
    {{ coded_conditions('apache_ii', numeric=true) }}
    union all
    {{ coded_conditions('chronic_dialysis', numeric=true) }}
),

-- Cirrhosis and liver decompensation count only together. Any other condition is enough alone.
chronic as (
    select
        hadm_id,
        bool_or(condition = 'chronic_dialysis') as is_dialysed,
        bool_or(condition not in ('cirrhosis', 'liver_decompensation'))
        or (bool_or(condition = 'cirrhosis') and bool_or(condition = 'liver_decompensation')) as is_severe
    from conditions
    group by hadm_id
),

stays as (
    select
        *,
        intime = min(intime) over (partition by hadm_id) as is_first_stay
    from {{ ref('first_days') }}
),

facts as (
    select
        worst.*,
        stays.subject_id,
        stays.hadm_id,
        {{ as_compared('ages.age') }} as age,
        chronic.is_severe,
        -- The paper does not define acute renal failure. By default this follows APACHE III: a high creatinine without
        -- chronic dialysis, and little urine (mL a day, scaled up for a short stay).
        case
            when worst.creatinine_max < 1.5 or worst.creatinine_max is null or chronic.is_dialysed then 0
            {% if option('apache_renal_failure') == 'oliguria' %}
            when {{ as_compared('urine.urineoutput') }} < {{ quirk_part_day_urine__apache(410) }} then 1
            {% elif option('apache_renal_failure') == 'kdigo' %}
            when worst.aki_stage_max >= 1 then 1
            {% endif %}
            else 0
        end as acute_renal_failure,
        case
            when stays.is_first_stay and kinds.is_planned and kinds.surgical_from < stays.window_end then 1
            else 0
        end as elective_surgery
    from stays
    inner join worst on stays.stay_id = worst.stay_id
    left join {{ ref('admission_kinds') }} as kinds on stays.hadm_id = kinds.hadm_id
    left join {{ ref('age') }} as ages on stays.hadm_id = ages.hadm_id
    left join {{ ref('first_day_urine_pace') }} as urine on stays.stay_id = urine.stay_id
    left join chronic on stays.hadm_id = chronic.hadm_id
),

components as (
    select
        *,
        -- Doubled in acute renal failure
        creatinine_points * (1 + acute_renal_failure) as creatinine_score,
        -- Years, at hospital admission. An unknown age earns nothing.
        case
            when age < 45 then 0
            when age < 55 then 2
            when age < 65 then 3
            when age < 75 then 5
            when age >= 75 then 6
            else 0
        end as age_score,
        case
            when is_severe and elective_surgery = 1 then 2
            when is_severe then 5
            else 0
        end as chronic_health_score
    from facts
),

-- In the total, a component without data counts as normal.
totals as (
    select
        *,
        coalesce(temp_score, 0) + coalesce(mbp_score, 0) + coalesce(hr_score, 0)
        + coalesce(resp_rate_score, 0) + coalesce(oxygenation_score, 0) + coalesce(ph_score, 0)
        + coalesce(sodium_score, 0) + coalesce(potassium_score, 0) + coalesce(creatinine_score, 0)
        + coalesce(hematocrit_score, 0) + coalesce(wbc_score, 0) + coalesce(gcs_score, 0) as acute_physiology_score,
        case when temp_score is null then 0 else 1 end + case when mbp_score is null then 0 else 1 end
        + case when hr_score is null then 0 else 1 end + case when resp_rate_score is null then 0 else 1 end
        + case when oxygenation_score is null then 0 else 1 end + case when ph_score is null then 0 else 1 end
        + case when sodium_score is null then 0 else 1 end + case when potassium_score is null then 0 else 1 end
        + case when creatinine_score is null then 0 else 1 end + case when hematocrit_score is null then 0 else 1 end
        + case when wbc_score is null then 0 else 1 end + case when gcs_score is null then 0 else 1 end
            as components_measured
    from components
)

select
    subject_id,
    hadm_id,
    stay_id,
    acute_physiology_score + age_score + chronic_health_score as apache_ii,
    acute_physiology_score,
    age_score,
    chronic_health_score,
    temp_score,
    mbp_score,
    hr_score,
    resp_rate_score,
    oxygenation_score,
    ph_score,
    sodium_score,
    potassium_score,
    creatinine_score,
    hematocrit_score,
    wbc_score,
    gcs_score,
    acute_renal_failure,
    elective_surgery,
    components_measured
from totals
