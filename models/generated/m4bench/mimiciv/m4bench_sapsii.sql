-- Written by `make generate` from models/mimiciv/score/sapsii.sql. Edit that, not this.
-- The Simplified Acute Physiology Score II of the 24 hours after ICU entry (Le Gall 1993).

-- A row for each `hadm_id` and `condition` of which it has a discharge code. The seed diagnosis_codes lists, by ICD
-- version, how such a code begins.
with diseases as (
    {{ coded_conditions('sapsii') }}
),

-- Only the gravest counts.
worst_disease as (
    select
        hadm_id,
        max(case
            when condition = 'aids' then 17
            when condition = 'hematologic_malignancy' then 10
            when condition = 'metastatic_cancer' then 9
        end) as points
    from diseases
    group by hadm_id
),

-- These can be too low or too high, so each stay has a row of its lowest values and a row of its highest.
extremes as (
    select
        stay_id,
        heart_rate_min as heart_rate,
        sbp_min as sbp,
        wbc_min as wbc,
        potassium_min as potassium,
        sodium_min as sodium
    from {{ ref('m4bench_sapsii_physiology') }}
    union all
    select
        stay_id,
        heart_rate_max as heart_rate,
        sbp_max as sbp,
        wbc_max as wbc,
        potassium_max as potassium,
        sodium_max as sodium
    from {{ ref('m4bench_sapsii_physiology') }}
),

inputs as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        stays.intime as starttime,
        stays.window_end as endtime,
        ages.age,
        extremes.heart_rate,
        extremes.sbp,
        extremes.wbc,
        extremes.potassium,
        extremes.sodium,
        physiology.temperature_max,
        physiology.supported_pf_ratio,
        physiology.urineoutput,
        physiology.bun_max,
        physiology.bicarbonate_min,
        physiology.bilirubin_total_max,
        physiology.gcs_min,
        kinds.admission_type,
        kinds.is_planned,
        kinds.has_service,
        -- It came under a surgical or orthopaedic service before the first day ended.
        {{ quirk_score_rules__surgical('coalesce(kinds.surgical_from < stays.window_end, kinds.began_surgical)') }}
            as is_surgical,
        coalesce(worst_disease.points, 0) as comorbidity_score
    from {{ ref('first_days') }} as stays
    left join extremes on stays.stay_id = extremes.stay_id
    left join {{ ref('m4bench_sapsii_physiology') }} as physiology on stays.stay_id = physiology.stay_id
    left join {{ ref('m4bench_age') }} as ages on stays.hadm_id = ages.hadm_id
    left join {{ ref('admission_kinds') }} as kinds on stays.hadm_id = kinds.hadm_id
    left join worst_disease on stays.hadm_id = worst_disease.hadm_id
),

-- The first line that holds gives the points. A quantity without data is NULL.
scored as (
    select
        *,
        -- Years, at hospital admission
        case
            when age < 40 then 0
            when age < 60 then 7
            when age < 70 then 12
            when age < 75 then 15
            when age < 80 then 16
            when age is not null then 18
        end as age_score,
        -- Per minute
        case
            when heart_rate < 40 then 11
            when heart_rate < 70 then 2
            when heart_rate < 120 then 0
            when heart_rate < 160 then 4
            when heart_rate is not null then 7
        end as hr_score,
        -- Systolic pressure in mmHg
        case
            when sbp < 70 then 13
            when sbp < 100 then 5
            when sbp < 200 then 0
            when sbp is not null then 2
        end as sysbp_score,
        -- Degrees Celsius
        case
            when temperature_max < 39 then 0
            when temperature_max is not null then 3
        end as temp_score,
        -- PaO2/FiO2 in mmHg, only under a mask or invasive ventilation
        case
            when supported_pf_ratio < 100 then 11
            when supported_pf_ratio < 200 then 9
            when supported_pf_ratio is not null then 6
        end as pao2fio2_score,
        -- mL a day
        case
            when urineoutput < 500 then 11
            when urineoutput < 1000 then 4
            when urineoutput is not null then 0
        end as uo_score,
        -- Urea nitrogen in mg/dL
        case
            when bun_max < 28 then 0
            when bun_max < 84 then 6
            when bun_max is not null then 10
        end as bun_score,
        -- 10^3/uL
        case
            when wbc < 1 then 12
            when wbc < 20 then 0
            when wbc is not null then 3
        end as wbc_score,
        -- mEq/L
        case
            when potassium < 3 then 3
            when potassium < 5 then 0
            when potassium is not null then 3
        end as potassium_score,
        -- mEq/L
        case
            when sodium < 125 then 5
            when sodium < 145 then 0
            when sodium is not null then 1
        end as sodium_score,
        -- mEq/L
        case
            when bicarbonate_min < 15 then 6
            when bicarbonate_min < 20 then 3
            when bicarbonate_min is not null then 0
        end as bicarbonate_score,
        -- mg/dL
        case
            when bilirubin_total_max < 4 then 0
            when bilirubin_total_max < 6 then 4
            when bilirubin_total_max is not null then 9
        end as bilirubin_score,
        -- Glasgow Coma Scale total
        case
            when gcs_min < 6 then 26
            when gcs_min < 9 then 13
            when gcs_min < 11 then 7
            when gcs_min < 14 then 5
            when gcs_min is not null then 0
        end as gcs_score,
        -- Scheduled surgical, unscheduled surgical, or else medical
        case
            when is_surgical and {{ quirk_planned_surgery('is_planned') }} then 0
            when is_surgical and admission_type is not null then 8
            when {{ quirk_unknown_values__admission('has_service and not is_surgical') }} then 6
        end as admissiontype_score
    from inputs
),

-- Of a stay's two rows, the higher points count.
components as (
    select
        subject_id,
        hadm_id,
        stay_id,
        starttime,
        endtime,
        max(age_score) as age_score,
        max(hr_score) as hr_score,
        max(sysbp_score) as sysbp_score,
        max(temp_score) as temp_score,
        max(pao2fio2_score) as pao2fio2_score,
        max(uo_score) as uo_score,
        max(bun_score) as bun_score,
        max(wbc_score) as wbc_score,
        max(potassium_score) as potassium_score,
        max(sodium_score) as sodium_score,
        max(bicarbonate_score) as bicarbonate_score,
        max(bilirubin_score) as bilirubin_score,
        max(gcs_score) as gcs_score,
        max(comorbidity_score) as comorbidity_score,
        max(admissiontype_score) as admissiontype_score
    from scored
    group by subject_id, hadm_id, stay_id, starttime, endtime
),

-- In the total, a component without data counts as normal.
totals as (
    select
        *,
        coalesce(age_score, 0) + coalesce(hr_score, 0) + coalesce(sysbp_score, 0)
        + coalesce(temp_score, 0) + coalesce(pao2fio2_score, 0) + coalesce(uo_score, 0)
        + coalesce(bun_score, 0) + coalesce(wbc_score, 0) + coalesce(potassium_score, 0)
        + coalesce(sodium_score, 0) + coalesce(bicarbonate_score, 0) + coalesce(bilirubin_score, 0)
        + coalesce(gcs_score, 0) + coalesce(comorbidity_score, 0) + coalesce(admissiontype_score, 0) as sapsii
    from components
)

select
    subject_id,
    hadm_id,
    stay_id,
    starttime,
    endtime,
    sapsii,
    -- Hospital mortality: the logistic function of these log odds.
    {{ probability('-7.7631 + 0.0737 * sapsii + 0.9971 * ln(sapsii + 1)') }} as sapsii_prob,
    age_score,
    hr_score,
    sysbp_score,
    temp_score,
    pao2fio2_score,
    uo_score,
    bun_score,
    wbc_score,
    potassium_score,
    sodium_score,
    bicarbonate_score,
    bilirubin_score,
    gcs_score,
    comorbidity_score,
    admissiontype_score
from totals
