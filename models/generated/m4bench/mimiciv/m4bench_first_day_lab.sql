-- Written by `make generate` from models/mimiciv/firstday/first_day_lab.sql. Edit that, not this.
-- The lowest and highest routine laboratory results of the first day. Results are matched by patient and time,
-- whatever their admission. Every stay has a row, with NULL for what was not measured.
with blood_count as (
    select
        stays.subject_id,
        stays.stay_id,
        min(labs.hematocrit) as hematocrit_min,
        max(labs.hematocrit) as hematocrit_max,
        min(labs.hemoglobin) as hemoglobin_min,
        max(labs.hemoglobin) as hemoglobin_max,
        min(labs.platelet) as platelets_min,
        max(labs.platelet) as platelets_max,
        min(labs.wbc) as wbc_min,
        max(labs.wbc) as wbc_max
    from {{ ref('first_days') }} as stays
    left join {{ ref('m4bench_complete_blood_count') }} as labs
        on stays.subject_id = labs.subject_id and labs.charttime between stays.window_start and stays.window_end
    group by stays.subject_id, stays.stay_id
),

chemistry as (
    select
        stays.subject_id,
        stays.stay_id,
        min(labs.albumin) as albumin_min,
        max(labs.albumin) as albumin_max,
        min(labs.globulin) as globulin_min,
        max(labs.globulin) as globulin_max,
        min(labs.total_protein) as total_protein_min,
        max(labs.total_protein) as total_protein_max,
        min(labs.aniongap) as aniongap_min,
        max(labs.aniongap) as aniongap_max,
        min(labs.bicarbonate) as bicarbonate_min,
        max(labs.bicarbonate) as bicarbonate_max,
        min(labs.bun) as bun_min,
        max(labs.bun) as bun_max,
        min(labs.calcium) as calcium_min,
        max(labs.calcium) as calcium_max,
        min(labs.chloride) as chloride_min,
        max(labs.chloride) as chloride_max,
        min(labs.creatinine) as creatinine_min,
        max(labs.creatinine) as creatinine_max,
        min(labs.glucose) as glucose_min,
        max(labs.glucose) as glucose_max,
        min(labs.sodium) as sodium_min,
        max(labs.sodium) as sodium_max,
        min(labs.potassium) as potassium_min,
        max(labs.potassium) as potassium_max
    from {{ ref('first_days') }} as stays
    left join {{ ref('m4bench_chemistry') }} as labs
        on stays.subject_id = labs.subject_id and labs.charttime between stays.window_start and stays.window_end
    group by stays.subject_id, stays.stay_id
),

differential as (
    select
        stays.subject_id,
        stays.stay_id,
        min(labs.basophils_abs) as abs_basophils_min,
        max(labs.basophils_abs) as abs_basophils_max,
        min(labs.eosinophils_abs) as abs_eosinophils_min,
        max(labs.eosinophils_abs) as abs_eosinophils_max,
        min(labs.lymphocytes_abs) as abs_lymphocytes_min,
        max(labs.lymphocytes_abs) as abs_lymphocytes_max,
        min(labs.monocytes_abs) as abs_monocytes_min,
        max(labs.monocytes_abs) as abs_monocytes_max,
        min(labs.neutrophils_abs) as abs_neutrophils_min,
        max(labs.neutrophils_abs) as abs_neutrophils_max,
        min(labs.atypical_lymphocytes) as atyps_min,
        max(labs.atypical_lymphocytes) as atyps_max,
        min(labs.bands) as bands_min,
        max(labs.bands) as bands_max,
        min(labs.immature_granulocytes) as imm_granulocytes_min,
        max(labs.immature_granulocytes) as imm_granulocytes_max,
        min(labs.metamyelocytes) as metas_min,
        max(labs.metamyelocytes) as metas_max,
        min(labs.nrbc) as nrbc_min,
        max(labs.nrbc) as nrbc_max
    from {{ ref('first_days') }} as stays
    left join {{ ref('m4bench_blood_differential') }} as labs
        on stays.subject_id = labs.subject_id and labs.charttime between stays.window_start and stays.window_end
    group by stays.subject_id, stays.stay_id
),

coagulation as (
    select
        stays.subject_id,
        stays.stay_id,
        min(labs.d_dimer) as d_dimer_min,
        max(labs.d_dimer) as d_dimer_max,
        min(labs.fibrinogen) as fibrinogen_min,
        max(labs.fibrinogen) as fibrinogen_max,
        min(labs.thrombin) as thrombin_min,
        max(labs.thrombin) as thrombin_max,
        min(labs.inr) as inr_min,
        max(labs.inr) as inr_max,
        min(labs.pt) as pt_min,
        max(labs.pt) as pt_max,
        min(labs.ptt) as ptt_min,
        max(labs.ptt) as ptt_max
    from {{ ref('first_days') }} as stays
    left join {{ ref('m4bench_coagulation') }} as labs
        on stays.subject_id = labs.subject_id and labs.charttime between stays.window_start and stays.window_end
    group by stays.subject_id, stays.stay_id
),

enzyme as (
    select
        stays.subject_id,
        stays.stay_id,
        min(labs.alt) as alt_min,
        max(labs.alt) as alt_max,
        min(labs.alp) as alp_min,
        max(labs.alp) as alp_max,
        min(labs.ast) as ast_min,
        max(labs.ast) as ast_max,
        min(labs.amylase) as amylase_min,
        max(labs.amylase) as amylase_max,
        min(labs.bilirubin_total) as bilirubin_total_min,
        max(labs.bilirubin_total) as bilirubin_total_max,
        min(labs.bilirubin_direct) as bilirubin_direct_min,
        max(labs.bilirubin_direct) as bilirubin_direct_max,
        min(labs.bilirubin_indirect) as bilirubin_indirect_min,
        max(labs.bilirubin_indirect) as bilirubin_indirect_max,
        min(labs.ck_cpk) as ck_cpk_min,
        max(labs.ck_cpk) as ck_cpk_max,
        min(labs.ck_mb) as ck_mb_min,
        max(labs.ck_mb) as ck_mb_max,
        min(labs.ggt) as ggt_min,
        max(labs.ggt) as ggt_max,
        min(labs.ld_ldh) as ld_ldh_min,
        max(labs.ld_ldh) as ld_ldh_max
    from {{ ref('first_days') }} as stays
    left join {{ ref('m4bench_enzyme') }} as labs
        on stays.subject_id = labs.subject_id and labs.charttime between stays.window_start and stays.window_end
    group by stays.subject_id, stays.stay_id
)

select *  -- noqa: RF02
from blood_count
inner join chemistry using (subject_id, stay_id)
inner join differential using (subject_id, stay_id)
inner join coagulation using (subject_id, stay_id)
inner join enzyme using (subject_id, stay_id)
