-- Written by `make generate` from models/mimiciv/score/steps/apsiii_values.sql. Edit that, not this.
-- The first day's values that APS III scores, apart from blood gases (Knaus 1991). Each stay has two rows, for its
-- lowest and its highest values. Of the two, only the one further from a centre is kept; at equal distances both are.

-- Glucose is the laboratory's and the bedside's together.
with extremes as (
    select
        vitals.stay_id,
        vitals.heart_rate_min as heart_rate,
        vitals.mbp_min as mbp,
        vitals.temperature_min as temperature,
        vitals.resp_rate_min as resp_rate,
        labs.hematocrit_min as hematocrit,
        labs.wbc_min as wbc,
        labs.creatinine_min as creatinine,
        labs.sodium_min as sodium,
        labs.albumin_min as albumin,
        least(labs.glucose_min, vitals.glucose_min) as glucose
    from {{ ref('m4bench_first_day_vitalsign') }} as vitals
    inner join {{ ref('m4bench_first_day_lab') }} as labs on vitals.stay_id = labs.stay_id
    union all
    select
        vitals.stay_id,
        vitals.heart_rate_max as heart_rate,
        vitals.mbp_max as mbp,
        vitals.temperature_max as temperature,
        vitals.resp_rate_max as resp_rate,
        labs.hematocrit_max as hematocrit,
        labs.wbc_max as wbc,
        labs.creatinine_max as creatinine,
        labs.sodium_max as sodium,
        labs.albumin_max as albumin,
        greatest(labs.glucose_max, vitals.glucose_max) as glucose
    from {{ ref('m4bench_first_day_vitalsign') }} as vitals
    inner join {{ ref('m4bench_first_day_lab') }} as labs on vitals.stay_id = labs.stay_id
),

-- Rounded to 9 decimals, so that a binary fraction breaks no tie. The units are those of the bands in apsiii.
distances as (
    select
        *,
        {{ comparable('abs(heart_rate - 75)') }} as heart_rate_off,
        {{ comparable('abs(mbp - 90)') }} as mbp_off,
        {{ comparable('abs(temperature - 38)') }} as temperature_off,
        {{ comparable('abs(resp_rate - 19)') }} as resp_rate_off,
        {{ comparable('abs(hematocrit - 45.5)') }} as hematocrit_off,
        {{ comparable('abs(wbc - 11.5)') }} as wbc_off,
        {{ comparable('abs(creatinine - 1)') }} as creatinine_off,
        {{ comparable('abs(sodium - 145.5)') }} as sodium_off,
        {{ comparable('abs(albumin - 3.5)') }} as albumin_off,
        {{ comparable('abs(glucose - 130)') }} as glucose_off
    from extremes
),

furthest as (
    select
        stay_id,
        case when heart_rate_off = max(heart_rate_off) over stay then heart_rate end as heart_rate,
        case when mbp_off = max(mbp_off) over stay then mbp end as mbp,
        case when temperature_off = max(temperature_off) over stay then temperature end as temperature,
        case when resp_rate_off = max(resp_rate_off) over stay then resp_rate end as resp_rate,
        case when hematocrit_off = max(hematocrit_off) over stay then hematocrit end as hematocrit,
        case when wbc_off = max(wbc_off) over stay then wbc end as wbc,
        case when creatinine_off = max(creatinine_off) over stay then creatinine end as creatinine,
        case when sodium_off = max(sodium_off) over stay then sodium end as sodium,
        case when albumin_off = max(albumin_off) over stay then albumin end as albumin,
        case when glucose_off = max(glucose_off) over stay then glucose end as glucose
    from distances
    window stay as (partition by stay_id)
),

-- An invasive episode overlaps or touches the time from ICU entry to the end of the first day.
ventilated as (
    select distinct stays.stay_id
    from {{ ref('first_days') }} as stays
    inner join {{ ref('m4bench_invasive_ventilation') }} as episodes
        on
            stays.stay_id = episodes.stay_id
            and stays.intime <= episodes.endtime
            and stays.window_end >= episodes.starttime
),

-- The admissions with a discharge code of chronic dialysis, in the seed diagnosis_codes.
chronic_dialysis as (
    {{ coded_conditions(quirk_score_rules__kidney_codes('chronic_dialysis')) }}
)

select
    stays.subject_id,
    stays.hadm_id,
    stays.stay_id,
    furthest.heart_rate,
    furthest.mbp,
    furthest.temperature,
    furthest.resp_rate,
    furthest.hematocrit,
    furthest.wbc,
    furthest.creatinine,
    furthest.sodium,
    furthest.albumin,
    furthest.glucose,
    -- The rest is the same in both rows.
    urine.urineoutput,
    labs.bun_max,
    labs.bilirubin_total_max,
    gcs.gcs_eyes,
    {% if option('gcs_intubated') == 'verbal_1' %}
    case when gcs.gcs_verbal = 0 then 1 else gcs.gcs_verbal end as gcs_verbal,
    {% else %}
    gcs.gcs_verbal,
    {% endif %}
    gcs.gcs_motor,
    -- 1 for an intubated patient who counts as normal, as only one choice has it.
    {% if option('gcs_intubated') == 'normal' %}
    gcs.gcs_unable,
    {% else %}
    0 as gcs_unable,
    {% endif %}
    ventilated.stay_id is not null as is_ventilated,
    -- Acute renal failure needs both a creatinine, in mg/dL, and the urine, in mL a day.
    coalesce(labs.creatinine_max >= 1.5 and urine.urineoutput < 410, false)
    {{ quirk_apsiii_uncoded_admission(diagnoses=ref('stg_diagnoses_icd')) }}
    and chronic_dialysis.hadm_id is null as has_renal_failure
from {{ ref('first_days') }} as stays
inner join furthest on stays.stay_id = furthest.stay_id
left join {{ ref('m4bench_first_day_lab') }} as labs on stays.stay_id = labs.stay_id
left join {{ ref('m4bench_first_day_urine_pace') }} as urine on stays.stay_id = urine.stay_id
left join {{ quirk_score_rules__apsiii_gcs(ref('m4bench_apsiii_consciousness'), lowest=ref('m4bench_first_day_gcs')) }} as gcs
    on stays.stay_id = gcs.stay_id
left join ventilated on stays.stay_id = ventilated.stay_id
left join chronic_dialysis on stays.hadm_id = chronic_dialysis.hadm_id
