-- Written by `make generate` from models/mimiciv/score/apsiii.sql. Edit that, not this.
-- The Acute Physiology Score III of each stay's first day (Knaus 1991). Vital signs, GCS and laboratory results count
-- from 6 hours before ICU entry; urine and blood gases from entry.

-- A quantity that can be too low or too high is scored by its extreme that lies further from normal, as apsiii_values
-- chooses it. The first line that holds gives the points. A quantity without data is NULL.
with scored as (
    select
        subject_id,
        hadm_id,
        stay_id,
        -- Per minute
        case
            when heart_rate < 40 then 8
            when heart_rate < 50 then 5
            when heart_rate < 100 then 0
            when heart_rate < 110 then 1
            when heart_rate < 120 then 5
            when heart_rate < 140 then 7
            when heart_rate < 155 then 13
            when heart_rate is not null then 17
        end as hr_score,
        -- Mean arterial pressure in mmHg
        case
            when mbp < 40 then 23
            when mbp < 60 then 15
            when mbp < 70 then 7
            when mbp < 80 then 6
            when mbp < 100 then 0
            when mbp < 120 then 4
            when mbp < 130 then 7
            when mbp < 140 then 9
            when mbp is not null then 10
        end as mbp_score,
        -- Degrees Celsius
        case
            when temperature < 33 then 20
            when temperature < 33.5 then 16
            when temperature < 34 then 13
            when temperature < 35 then 8
            when temperature < 36 then 2
            when temperature < 40 then 0
            when temperature is not null then 4
        end as temp_score,
        -- Per minute. Invasive ventilation at any time of the day waives the points for a slow rate.
        case
            when is_ventilated and {{ quirk_apsiii_ventilation_waiver('resp_rate >= 6 and resp_rate < 13') }} then 0
            when resp_rate < 6 then 17
            when resp_rate < 12 then 8
            when resp_rate < 14 then 7
            when resp_rate < 25 then 0
            when resp_rate < 35 then 6
            when resp_rate < 40 then 9
            when resp_rate < 50 then 11
            when resp_rate is not null then 18
        end as resp_rate_score,
        -- Percent
        case
            when hematocrit < 41 then 3
            when hematocrit < 50 then 0
            when hematocrit is not null then 3
        end as hematocrit_score,
        -- 10^3/uL
        case
            when wbc < 1 then 19
            when wbc < 3 then 5
            when wbc < 20 then 0
            when wbc < 25 then 1
            when wbc is not null then 5
        end as wbc_score,
        -- mg/dL
        case
            when has_renal_failure then 10
            when creatinine < 0.5 then 3
            when creatinine < 1.5 then 0
            when creatinine < 1.95 then 4
            when creatinine is not null then 7
        end as creatinine_score,
        -- mEq/L
        case
            when sodium < 120 then 3
            when sodium < 135 then 2
            when sodium < 155 then 0
            when sodium is not null then 4
        end as sodium_score,
        -- g/dL
        case
            when albumin < 2 then 11
            when albumin < 2.5 then 6
            when albumin < 4.5 then 0
            when albumin is not null then 4
        end as albumin_score,
        -- mg/dL
        case
            when glucose < 40 then 8
            when glucose < 60 then 9
            when glucose < 200 then 0
            when glucose < 350 then 3
            when glucose is not null then 5
        end as glucose_score,
        -- mL a day, scaled up for a short stay
        case
            when urineoutput < 400 then 15
            when urineoutput < 600 then 8
            when urineoutput < 900 then 7
            when urineoutput < 1500 then 5
            when urineoutput < 2000 then 4
            when urineoutput < 4000 then 0
            when urineoutput is not null then 1
        end as uo_score,
        -- Urea nitrogen in mg/dL
        case
            when bun_max < 17 then 0
            when bun_max < 20 then 2
            when bun_max < 40 then 7
            when bun_max < 80 then 11
            when bun_max is not null then 12
        end as bun_score,
        -- mg/dL
        case
            when bilirubin_total_max < 2 then 0
            when bilirubin_total_max < 3 then 5
            when bilirubin_total_max < 5 then 6
            when bilirubin_total_max < 8 then 8
            when bilirubin_total_max is not null then 16
        end as bilirubin_score,
        -- The components of the worst testable GCS assessment. A combination that is not listed is NULL.
        case
            when gcs_unable = 1 then 0
            when gcs_eyes = 1 and gcs_verbal in (1) and gcs_motor in (1, 2) then 48
            when gcs_eyes = 1 and gcs_verbal in (1) and gcs_motor in (3, 4) then 33
            when gcs_eyes = 1 and gcs_verbal in (1) and gcs_motor in (5) then 16
            when gcs_eyes = 1 and gcs_verbal in (1) and gcs_motor in (6) then 16
            when gcs_eyes = 1 and gcs_verbal in (2, 3) and gcs_motor in (1, 2) then 29
            when gcs_eyes = 1 and gcs_verbal in (2, 3) and gcs_motor in (3, 4) then 24
            when gcs_eyes = 1 and gcs_verbal in (2, 3) and gcs_motor in (5) then null
            when gcs_eyes = 1 and gcs_verbal in (2, 3) and gcs_motor in (6) then null
            when gcs_eyes > 1 and gcs_verbal in (1) and gcs_motor in (1, 2) then 29
            when gcs_eyes > 1 and gcs_verbal in (1) and gcs_motor in (3, 4) then 24
            when gcs_eyes > 1 and gcs_verbal in (1) and gcs_motor in (5) then 15
            when gcs_eyes > 1 and gcs_verbal in (1) and gcs_motor in (6) then 15
            when gcs_eyes > 1 and gcs_verbal in (2, 3) and gcs_motor in (1, 2) then 29
            when gcs_eyes > 1 and gcs_verbal in (2, 3) and gcs_motor in (3, 4) then 24
            when gcs_eyes > 1 and gcs_verbal in (2, 3) and gcs_motor in (5) then 13
            when gcs_eyes > 1 and gcs_verbal in (2, 3) and gcs_motor in (6) then 10
            when gcs_eyes > 1 and gcs_verbal in (4) and gcs_motor in (1, 2) then 13
            when gcs_eyes > 1 and gcs_verbal in (4) and gcs_motor in (3, 4) then 13
            when gcs_eyes > 1 and gcs_verbal in (4) and gcs_motor in (5) then 8
            when gcs_eyes > 1 and gcs_verbal in (4) and gcs_motor in (6) then 3
            when gcs_eyes > 1 and gcs_verbal in (5) and gcs_motor in (1, 2) then 3
            when gcs_eyes > 1 and gcs_verbal in (5) and gcs_motor in (3, 4) then 3
            when gcs_eyes > 1 and gcs_verbal in (5) and gcs_motor in (5) then 3
            when gcs_eyes > 1 and gcs_verbal in (5) and gcs_motor in (6) then 0
        end as gcs_score
    from {{ ref('m4bench_apsiii_values') }}
),

-- Where both of a stay's extremes are equally far from normal, the higher points count.
components as (
    select
        subject_id,
        hadm_id,
        stay_id,
        max(hr_score) as hr_score,
        max(mbp_score) as mbp_score,
        max(temp_score) as temp_score,
        max(resp_rate_score) as resp_rate_score,
        max(hematocrit_score) as hematocrit_score,
        max(wbc_score) as wbc_score,
        max(creatinine_score) as creatinine_score,
        max(uo_score) as uo_score,
        max(bun_score) as bun_score,
        max(sodium_score) as sodium_score,
        max(albumin_score) as albumin_score,
        max(bilirubin_score) as bilirubin_score,
        max(glucose_score) as glucose_score,
        max(gcs_score) as gcs_score
    from scored
    group by subject_id, hadm_id, stay_id
),

gas_scores as (
    select
        stay_id,
        -- The most points of any gas, by its PaO2 or by its gradient.
        {{ quirk_apsiii_oxygenation('greatest(max(pao2_points), max(aado2_points))') }} as pao2_aado2_score,
        max(acid_base_points) as acidbase_score
    from {{ ref('m4bench_apsiii_gases') }}
    where {{ quirk_score_gas_window__apsiii('is_in_first_day') }}
    group by stay_id
),

all_components as (
    select
        components.*,
        gas_scores.pao2_aado2_score,
        gas_scores.acidbase_score
    from components
    left join gas_scores on components.stay_id = gas_scores.stay_id
),

-- In the total, a component without data counts as normal.
totals as (
    select
        *,
        coalesce(hr_score, 0) + coalesce(mbp_score, 0) + coalesce(temp_score, 0)
        + coalesce(resp_rate_score, 0) + coalesce(pao2_aado2_score, 0) + coalesce(hematocrit_score, 0)
        + coalesce(wbc_score, 0) + coalesce(creatinine_score, 0) + coalesce(uo_score, 0)
        + coalesce(bun_score, 0) + coalesce(sodium_score, 0) + coalesce(albumin_score, 0)
        + coalesce(bilirubin_score, 0) + coalesce(glucose_score, 0) + coalesce(acidbase_score, 0)
        + coalesce(gcs_score, 0) as apsiii
    from all_components
)

select
    subject_id,
    hadm_id,
    stay_id,
    apsiii,
    -- Hospital mortality: the logistic function of these log odds, from Johnson's thesis (Oxford, 2014).
    {{ probability('-4.4360 + 0.04726 * apsiii') }} as apsiii_prob,
    hr_score,
    mbp_score,
    temp_score,
    resp_rate_score,
    pao2_aado2_score,
    hematocrit_score,
    wbc_score,
    creatinine_score,
    uo_score,
    bun_score,
    sodium_score,
    albumin_score,
    bilirubin_score,
    glucose_score,
    acidbase_score,
    gcs_score
from totals
