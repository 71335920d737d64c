-- Each valid creatinine, bilirubin, platelet count and lactate of a patient, with its date. Of several at one time the
-- largest counts. The items and ranges are in the seed lab_items.
with results as (
    {{ lab_readings('adult_sepsis_event', options=['implausible_values', 'results_as_text']) }}
)

select
    subject_id,
    charttime,
    {{ day_of('charttime') }} as calendar_day,
    measure,
    max(reading) as result
from results
where reading is not null and subject_id is not null and charttime is not null
group by subject_id, charttime, measure
union all
select
    subject_id,
    charttime,
    {{ day_of('charttime') }} as calendar_day,
    'lactate' as measure,
    lactate as result
from {{ ref('lactate_results') }}
