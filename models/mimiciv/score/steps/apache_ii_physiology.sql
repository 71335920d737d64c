-- The extremes that APACHE II scores. Each stay has two rows, for its lowest and its highest values.
-- Laboratory results and gases are the patient's, whatever admission they name.

-- The day runs from 6 hours (by default) before ICU entry to 24 hours after it, both included.
with stays as (
    select
        subject_id,
        stay_id,
        intime - {{ option('apache_lookback_hours') }} * interval '1' hour as window_start,
        window_end
    from {{ ref('first_days') }}
),

-- In percent, to 4 decimals: the specimen's own FiO2, or else the charted one. An unknown FiO2 is not high.
arterial as (
    select
        *,
        {{ as_compared('coalesce(fio2, fio2_chartevents, 0)') }} >= 50 as is_high_fio2
    from {{ ref('bg') }}
    where specimen = 'ART.'
),

-- A gas with a high FiO2 offers its calculated alveolar-arterial gradient, and any other its PaO2.
gases as (
    select
        subject_id,
        charttime,
        ph,
        case when is_high_fio2 then aado2_calc end as gradient,
        case when not is_high_fio2 then po2 end as pao2
    from arterial
),

vital_signs as (
    select
        stays.stay_id,
        min(vitals.temperature) as temperature_min,
        max(vitals.temperature) as temperature_max,
        min(vitals.mbp) as mbp_min,
        max(vitals.mbp) as mbp_max,
        min(vitals.heart_rate) as heart_rate_min,
        max(vitals.heart_rate) as heart_rate_max,
        min(vitals.resp_rate) as resp_rate_min,
        max(vitals.resp_rate) as resp_rate_max
    from stays
    inner join {{ ref('vitalsign') }} as vitals
        on stays.stay_id = vitals.stay_id and vitals.charttime between stays.window_start and stays.window_end
    group by stays.stay_id
),

blood_gas as (
    select
        stays.stay_id,
        min(gases.gradient) as gradient_min,
        max(gases.gradient) as gradient_max,
        min(gases.pao2) as pao2_min,
        max(gases.pao2) as pao2_max,
        min(gases.ph) as ph_min,
        max(gases.ph) as ph_max
    from stays
    inner join gases
        on stays.subject_id = gases.subject_id and gases.charttime between stays.window_start and stays.window_end
    group by stays.stay_id
),

chemistry as (
    select
        stays.stay_id,
        min(labs.bicarbonate) as bicarbonate_min,
        max(labs.bicarbonate) as bicarbonate_max,
        min(labs.sodium) as sodium_min,
        max(labs.sodium) as sodium_max,
        min(labs.potassium) as potassium_min,
        max(labs.potassium) as potassium_max,
        min(labs.creatinine) as creatinine_min,
        max(labs.creatinine) as creatinine_max
    from stays
    inner join {{ ref('chemistry') }} as labs
        on stays.subject_id = labs.subject_id and labs.charttime between stays.window_start and stays.window_end
    group by stays.stay_id
),

blood_count as (
    select
        stays.stay_id,
        min(labs.hematocrit) as hematocrit_min,
        max(labs.hematocrit) as hematocrit_max,
        min(labs.wbc) as wbc_min,
        max(labs.wbc) as wbc_max
    from stays
    inner join {{ ref('complete_blood_count') }} as labs
        on stays.subject_id = labs.subject_id and labs.charttime between stays.window_start and stays.window_end
    group by stays.stay_id
),

coma_scale as (
    select
        stays.stay_id,
        min(assessments.gcs) as gcs_min
    from stays
    inner join {{ ref('gcs_totals') }} as assessments
        on stays.stay_id = assessments.stay_id and assessments.charttime between stays.window_start and stays.window_end
    group by stays.stay_id
),

kidney as (
    select
        stays.stay_id,
        max(staged.aki_stage) as aki_stage_max
    from stays
    inner join {{ ref('kdigo_stages') }} as staged
        on stays.stay_id = staged.stay_id and staged.charttime between stays.window_start and stays.window_end
    group by stays.stay_id
),

side_by_side as (
    select *  -- noqa: RF02
    from stays
    left join vital_signs using (stay_id)
    left join blood_gas using (stay_id)
    left join chemistry using (stay_id)
    left join blood_count using (stay_id)
    left join coma_scale using (stay_id)
    left join kidney using (stay_id)
),

extremes as (
    select
        stay_id,
        temperature_min as temperature,
        mbp_min as mbp,
        heart_rate_min as heart_rate,
        resp_rate_min as resp_rate,
        gradient_min as gradient,
        pao2_min as pao2,
        ph_min as ph,
        bicarbonate_min as bicarbonate,
        sodium_min as sodium,
        potassium_min as potassium,
        creatinine_min as creatinine,
        hematocrit_min as hematocrit,
        wbc_min as wbc,
        gcs_min,
        aki_stage_max
    from side_by_side
    union all
    select
        stay_id,
        temperature_max as temperature,
        mbp_max as mbp,
        heart_rate_max as heart_rate,
        resp_rate_max as resp_rate,
        gradient_max as gradient,
        pao2_max as pao2,
        ph_max as ph,
        bicarbonate_max as bicarbonate,
        sodium_max as sodium,
        potassium_max as potassium,
        creatinine_max as creatinine,
        hematocrit_max as hematocrit,
        wbc_max as wbc,
        gcs_min,
        aki_stage_max
    from side_by_side
)

-- Rounded to 4 decimals, so that a binary fraction cannot put a value just below a limit.
select
    stay_id,
    {{ as_compared('temperature') }} as temperature,
    {{ as_compared('mbp') }} as mbp,
    {{ as_compared('heart_rate') }} as heart_rate,
    {{ as_compared('resp_rate') }} as resp_rate,
    {{ as_compared('gradient') }} as gradient,
    {{ as_compared('pao2') }} as pao2,
    {{ as_compared('ph') }} as ph,
    {{ as_compared('bicarbonate') }} as bicarbonate,
    {{ as_compared('sodium') }} as sodium,
    {{ as_compared('potassium') }} as potassium,
    {{ as_compared('creatinine') }} as creatinine,
    {{ as_compared('hematocrit') }} as hematocrit,
    {{ as_compared('wbc') }} as wbc,
    {{ as_compared('gcs_min') }} as gcs_min,
    aki_stage_max
from extremes
