-- Each valid lactate of a patient in mmol/L. Of several at one time the highest counts.
select
    admissions.subject_id,
    results.charttime,
    max(results.reading) as lactate
from {{ ref('clif_lab_readings') }} as results
inner join {{ ref('clif_admissions') }} as admissions on results.hadm_id = admissions.hadm_id
where results.variable = 'lactate' and results.reading is not null
group by admissions.subject_id, results.charttime
