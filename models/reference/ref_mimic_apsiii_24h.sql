-- M4Bench's APS III. Under every option blood gases count only in the first day,
-- and a missing component is written as 0.
with gas_scores as (
    select
        stay_id,
        -- Copied by `make generate` from apsiii, step gas_scores.
        -- The most points of any gas, by its PaO2 or by its gradient.
        {{ quirk_apsiii_oxygenation('greatest(max(pao2_points), max(aado2_points))') }} as pao2_aado2_score,
        max(acid_base_points) as acidbase_score
        -- End of the copy.
    from {{ ref('m4bench_apsiii_gases') }}
    where is_in_first_day
    group by stay_id
),

components as (
    select
        concept.subject_id,
        concept.hadm_id,
        concept.stay_id,
        coalesce(concept.hr_score, 0) as hr_score,
        coalesce(concept.mbp_score, 0) as mbp_score,
        coalesce(concept.temp_score, 0) as temp_score,
        coalesce(concept.resp_rate_score, 0) as resp_rate_score,
        coalesce(gas_scores.pao2_aado2_score, 0) as pao2_aado2_score,
        coalesce(concept.hematocrit_score, 0) as hematocrit_score,
        coalesce(concept.wbc_score, 0) as wbc_score,
        coalesce(concept.creatinine_score, 0) as creatinine_score,
        coalesce(concept.uo_score, 0) as uo_score,
        coalesce(concept.bun_score, 0) as bun_score,
        coalesce(concept.sodium_score, 0) as sodium_score,
        coalesce(concept.albumin_score, 0) as albumin_score,
        coalesce(concept.bilirubin_score, 0) as bilirubin_score,
        coalesce(concept.glucose_score, 0) as glucose_score,
        coalesce(gas_scores.acidbase_score, 0) as acidbase_score,
        coalesce(concept.gcs_score, 0) as gcs_score
    from {{ ref('m4bench_apsiii') }} as concept
    left join gas_scores on concept.stay_id = gas_scores.stay_id
)

select
    subject_id,
    hadm_id,
    stay_id,
    hr_score + mbp_score + temp_score + resp_rate_score + pao2_aado2_score + hematocrit_score
    + wbc_score + creatinine_score + uo_score + bun_score + sodium_score + albumin_score
    + bilirubin_score + glucose_score + acidbase_score + gcs_score as apsiii,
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
from components
