-- Written by `make generate` from models/mimiciv/score/apsiii.sql. Edit that, not this.
-- Acute Physiology Score III (Knaus 1991). The ladders and grids are in macros/clinical/apsiii.sql.
{% set rules, ladders = apsiii_rules(), apsiii_ladders() %}
{% set scores_intubated = option_is('gcs_intubated', 'verbal_1') %}

with chronic_kidney_disease as (
    {{ coded_conditions('apsiii') }}
),

gas_scores as (
    {{ apsiii_gas_scores(ref('m4bench_apsiii_gases'), option('score_gas_window')) }}
),

inputs as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        {{ extremes_of('vitals', ['heart_rate', 'mbp', 'temperature', 'resp_rate']) }},
        {{ extremes_of('labs', ['hematocrit', 'wbc', 'creatinine', 'sodium', 'albumin', 'bun', 'bilirubin_total']) }},
        least(labs.glucose_min, vitals.glucose_min) as glucose_min,
        greatest(labs.glucose_max, vitals.glucose_max) as glucose_max,
        urine.urineoutput,
        gcs.gcs_eyes,
        case when gcs.gcs_verbal = 0 and {{ scores_intubated }} then 1 else gcs.gcs_verbal end as gcs_verbal,
        gcs.gcs_motor,
        gcs.gcs_unable,
        gas_scores.pao2_aado2_score,
        gas_scores.acidbase_score,
        {{ is_ventilated_on_first_day(ref('m4bench_ventilation')) }} as is_ventilated,
        labs.creatinine_max >= {{ rules.renal_failure.creatinine_at_least }}
        and urine.urineoutput < {{ rules.renal_failure.urine_below }}
        and chronic_kidney_disease.hadm_id is null
        and (
            stays.hadm_id in (select distinct coded.hadm_id from {{ ref('stg_diagnoses_icd') }} as coded)
            or {{ option_is('apsiii_uncoded_admission', 'possible') }}
        ) as has_renal_failure
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('m4bench_first_day_vitalsign') }} as vitals on stays.stay_id = vitals.stay_id
    left join {{ ref('m4bench_first_day_lab') }} as labs on stays.stay_id = labs.stay_id
    left join {{ ref('m4bench_first_day_urine_output') }} as urine on stays.stay_id = urine.stay_id
    left join {{ ref('m4bench_first_day_gcs') }} as gcs on stays.stay_id = gcs.stay_id
    left join gas_scores on stays.stay_id = gas_scores.stay_id
    left join chronic_kidney_disease on stays.hadm_id = chronic_kidney_disease.hadm_id
),

components as (
    select
        *,
        {% for component in apsiii_two_sided() if component != 'creatinine_score' %}
        {{ apsiii_furthest_points(component) }} as {{ component }},
        {% endfor %}
        case
            when has_renal_failure then {{ rules.renal_failure.points }}
            else {{ apsiii_furthest_points('creatinine_score') }}
        end as creatinine_score,
        {{ ladder_points(ladders.urine, 'urineoutput') }} as uo_score,
        {{ ladder_points(ladders.bun, 'bun_max') }} as bun_score,
        {{ ladder_points(ladders.bilirubin, 'bilirubin_total_max') }} as bilirubin_score,
        case
            when gcs_unable = 1 and not {{ scores_intubated }} then 0
            else {{ apsiii_neurological_points('gcs_eyes', 'gcs_verbal', 'gcs_motor') }}
        end as gcs_score
    from inputs
),

totals as (
    select
        *,
        {{ total_points(apsiii_components()) }} as apsiii
    from components
)

select
    subject_id,
    hadm_id,
    stay_id,
    apsiii,
    {{ probability(rules.intercept ~ ' + ' ~ rules.slope ~ ' * apsiii') }} as apsiii_prob,
    {{ apsiii_components() | join(', ') }}
from totals
