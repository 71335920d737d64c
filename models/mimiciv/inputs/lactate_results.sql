-- Each valid lactate of a patient in mmol/L, of any specimen. Of several at one time the highest counts.
-- The items and their range are in the seed lab_items.
with results as (
    {{ lab_readings('septic_shock', options=['results_as_text']) }}
)

select
    subject_id,
    charttime,
    max(reading) as lactate
from results
where reading is not null and subject_id is not null and charttime is not null
group by subject_id, charttime
