-- M4Bench's SAPS II: the concept, with a missing component written as 0.
select
    subject_id,
    hadm_id,
    stay_id,
    sapsii,
    coalesce(age_score, 0) as age_score,
    coalesce(hr_score, 0) as hr_score,
    coalesce(sysbp_score, 0) as sysbp_score,
    coalesce(temp_score, 0) as temp_score,
    coalesce(pao2fio2_score, 0) as pao2fio2_score,
    coalesce(uo_score, 0) as uo_score,
    coalesce(bun_score, 0) as bun_score,
    coalesce(wbc_score, 0) as wbc_score,
    coalesce(potassium_score, 0) as potassium_score,
    coalesce(sodium_score, 0) as sodium_score,
    coalesce(bicarbonate_score, 0) as bicarbonate_score,
    coalesce(bilirubin_score, 0) as bilirubin_score,
    coalesce(gcs_score, 0) as gcs_score,
    coalesce(comorbidity_score, 0) as comorbidity_score,
    coalesce(admissiontype_score, 0) as admissiontype_score
from {{ ref('m4bench_sapsii') }}
