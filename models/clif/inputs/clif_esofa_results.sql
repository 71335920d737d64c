-- Each valid creatinine, bilirubin, platelet count and lactate of a patient, with its local date. Of several at one
-- time the largest counts. A result of 0 would make any other a doubling.
select
    admissions.subject_id,
    results.charttime,
    {{ day_of(site_time('results.charttime')) }} as calendar_day,
    results.variable as measure,
    max(results.reading) as result
from {{ ref('clif_lab_readings') }} as results
inner join {{ ref('clif_admissions') }} as admissions on results.hadm_id = admissions.hadm_id
where results.variable in ('creatinine', 'bilirubin', 'platelets', 'lactate') and results.reading > 0
group by admissions.subject_id, results.charttime, results.variable
