-- Written by `make generate` from models/mimiciv/firstday/first_day_lab.sql. Edit that, not this.
-- Extremes of the routine laboratory results of the first day, matched by patient.
with blood_count as (
    {{ first_day_summary(ref('m4bench_complete_blood_count'), by='subject_id', columns=[
        'hematocrit', 'hemoglobin', ('platelets', 'platelet'), 'wbc',
    ]) }}
),

chemistry as (
    {{ first_day_summary(ref('m4bench_chemistry'), by='subject_id', columns=[
        'albumin', 'globulin', 'total_protein', 'aniongap', 'bicarbonate', 'bun',
        'calcium', 'chloride', 'creatinine', 'glucose', 'sodium', 'potassium',
    ]) }}
),

differential as (
    {{ first_day_summary(ref('blood_differential'), by='subject_id', columns=[
        ('abs_basophils', 'basophils_abs'), ('abs_eosinophils', 'eosinophils_abs'),
        ('abs_lymphocytes', 'lymphocytes_abs'), ('abs_monocytes', 'monocytes_abs'),
        ('abs_neutrophils', 'neutrophils_abs'), ('atyps', 'atypical_lymphocytes'), 'bands',
        ('imm_granulocytes', 'immature_granulocytes'), ('metas', 'metamyelocytes'), 'nrbc',
    ]) }}
),

coagulation as (
    {{ first_day_summary(ref('coagulation'), by='subject_id', columns=[
        'd_dimer', 'fibrinogen', 'thrombin', 'inr', 'pt', 'ptt',
    ]) }}
),

enzyme as (
    {{ first_day_summary(ref('enzyme'), by='subject_id', columns=[
        'alt', 'alp', 'ast', 'amylase', 'bilirubin_total', 'bilirubin_direct', 'bilirubin_indirect',
        'ck_cpk', 'ck_mb', 'ggt', 'ld_ldh',
    ]) }}
)

select *  -- noqa: RF02
from blood_count
inner join chemistry using (subject_id, stay_id)
inner join differential using (subject_id, stay_id)
inner join coagulation using (subject_id, stay_id)
inner join enzyme using (subject_id, stay_id)
