-- Each valid creatinine, in mg/dL, of a patient who has an ICU stay, from any of that patient's hospitalizations.
select
    admissions.subject_id,
    results.charttime,
    results.creatinine
from {{ ref('clif_baseline_creatinines') }} as results
inner join {{ ref('clif_admissions') }} as admissions on results.hadm_id = admissions.hadm_id
where admissions.subject_id in (select stays.subject_id from {{ ref('clif_stays') }} as stays)
