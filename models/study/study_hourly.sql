-- What had been recorded of each stay by each whole hour from ICU entry. Nothing here looks ahead.

-- A ratio that was later corrected or rejected is no measurement, but shows until then.
with passing_hours as (
    select
        *,
        {{ each_integer('hour', 'replaced_at - 1') }} as shown_at
    from {{ ref('recorded_pf_ratios') }}
    where replaced_at is not null and is_within_limits
),

passing as (
    select distinct
        source,
        stay_id,
        cast(shown_at as integer) as hour,
        first_value(pao2fio2ratio) over newest_first as ratio,
        first_value(charted) over newest_first as charted
    from passing_hours
    window newest_first as (partition by source, stay_id, shown_at order by charted desc)
),

-- Results are few, so each hour looks up the last one that brought any.
hours as (
    select
        source,
        stay_id,
        hour,
        max(news.hour) over (partition by source, stay_id order by hour) as results_hour
    from {{ ref('study_clock') }}
    left join {{ ref('hourly_results') }} as news using (source, stay_id, hour)
)

select
    hours.source,
    hours.stay_id,
    hours.hour,
    bedside.heart_rate,
    hours.hour - bedside.heart_rate_charted as heart_rate_age,
    bedside.sbp,
    hours.hour - bedside.sbp_charted as sbp_age,
    bedside.dbp,
    hours.hour - bedside.dbp_charted as dbp_age,
    bedside.mbp,
    hours.hour - bedside.mbp_charted as mbp_age,
    bedside.resp_rate,
    hours.hour - bedside.resp_rate_charted as resp_rate_age,
    bedside.temperature,
    hours.hour - bedside.temperature_charted as temperature_age,
    bedside.spo2,
    hours.hour - bedside.spo2_charted as spo2_age,
    bedside.gcs,
    hours.hour - bedside.gcs_charted as gcs_age,
    bedside.weight,
    hours.hour - bedside.weight_charted as weight_age,
    bedside.invasive_ventilation,
    hours.hour - bedside.invasive_ventilation_charted as invasive_ventilation_age,
    case
        when passing.charted = greatest(passing.charted, bedside.pao2fio2ratio_charted) then passing.ratio
        else bedside.pao2fio2ratio
    end as pao2fio2ratio,
    hours.hour - greatest(passing.charted, bedside.pao2fio2ratio_charted) as pao2fio2ratio_age,
    results.lactate,
    hours.hour - results.lactate_charted as lactate_age,
    results.creatinine,
    hours.hour - results.creatinine_charted as creatinine_age,
    results.bun,
    hours.hour - results.bun_charted as bun_age,
    results.sodium,
    hours.hour - results.sodium_charted as sodium_age,
    results.potassium,
    hours.hour - results.potassium_charted as potassium_age,
    results.bicarbonate,
    hours.hour - results.bicarbonate_charted as bicarbonate_age,
    results.glucose,
    hours.hour - results.glucose_charted as glucose_age,
    results.bilirubin,
    hours.hour - results.bilirubin_charted as bilirubin_age,
    results.platelets,
    hours.hour - results.platelets_charted as platelets_age,
    results.wbc,
    hours.hour - results.wbc_charted as wbc_age,
    results.hemoglobin,
    hours.hour - results.hemoglobin_charted as hemoglobin_age,
    results.inr,
    hours.hour - results.inr_charted as inr_age,
    urine.urine_total_ml,
    urine.urine_6h_ml,
    urine.urine_24h_ml,
    drugs.vasopressor,
    drugs.norepinephrine_equivalent_dose,
    organs.respiration as sofa_respiration,
    organs.coagulation as sofa_coagulation,
    organs.liver as sofa_liver,
    organs.cardiovascular as sofa_cardiovascular,
    organs.cns as sofa_cns,
    organs.renal as sofa_renal,
    -- An organ without data adds nothing.
    coalesce(organs.respiration, 0) + coalesce(organs.coagulation, 0) + coalesce(organs.liver, 0)
    + coalesce(organs.cardiovascular, 0) + coalesce(organs.cns, 0) + coalesce(organs.renal, 0) as sofa,
    kidneys.aki_assessable,
    urine.urine,
    bedside.fio2,
    hours.hour - bedside.fio2_charted as fio2_age,
    results.ph,
    hours.hour - results.ph_charted as ph_age,
    results.pao2,
    hours.hour - results.pao2_charted as pao2_age,
    results.paco2,
    hours.hour - results.paco2_charted as paco2_age,
    results.base_excess,
    hours.hour - results.base_excess_charted as base_excess_age,
    results.methemoglobin,
    hours.hour - results.methemoglobin_charted as methemoglobin_age,
    results.chloride,
    hours.hour - results.chloride_charted as chloride_age,
    results.calcium,
    hours.hour - results.calcium_charted as calcium_age,
    results.calcium_ionized,
    hours.hour - results.calcium_ionized_charted as calcium_ionized_age,
    results.magnesium,
    hours.hour - results.magnesium_charted as magnesium_age,
    results.phosphate,
    hours.hour - results.phosphate_charted as phosphate_age,
    results.glucose_bedside,
    hours.hour - results.glucose_bedside_charted as glucose_bedside_age,
    results.albumin,
    hours.hour - results.albumin_charted as albumin_age,
    results.bilirubin_direct,
    hours.hour - results.bilirubin_direct_charted as bilirubin_direct_age,
    results.alt,
    hours.hour - results.alt_charted as alt_age,
    results.ast,
    hours.hour - results.ast_charted as ast_age,
    results.alp,
    hours.hour - results.alp_charted as alp_age,
    results.ck,
    hours.hour - results.ck_charted as ck_age,
    results.ck_mb,
    hours.hour - results.ck_mb_charted as ck_mb_age,
    results.troponin_t,
    hours.hour - results.troponin_t_charted as troponin_t_age,
    results.crp,
    hours.hour - results.crp_charted as crp_age,
    results.mcv,
    hours.hour - results.mcv_charted as mcv_age,
    results.mch,
    hours.hour - results.mch_charted as mch_age,
    results.mchc,
    hours.hour - results.mchc_charted as mchc_age,
    results.neutrophils,
    hours.hour - results.neutrophils_charted as neutrophils_age,
    results.lymphocytes,
    hours.hour - results.lymphocytes_charted as lymphocytes_age,
    results.bands,
    hours.hour - results.bands_charted as bands_age,
    results.ptt,
    hours.hour - results.ptt_charted as ptt_age,
    results.fibrinogen,
    hours.hour - results.fibrinogen_charted as fibrinogen_age
from hours
left join {{ ref('hourly_urine') }} as urine using (source, stay_id, hour)
left join {{ ref('hourly_vasopressors') }} as drugs using (source, stay_id, hour)
left join {{ ref('hourly_organs') }} as organs using (source, stay_id, hour)
left join {{ ref('hourly_kidney_signs') }} as kidneys using (source, stay_id, hour)
left join {{ ref('hourly_bedside') }} as bedside using (source, stay_id, hour)
left join passing using (source, stay_id, hour)
left join {{ ref('hourly_results') }} as results
    on hours.source = results.source and hours.stay_id = results.stay_id and hours.results_hour = results.hour
