-- Each valid creatinine, of serum or whole blood, in mg/dL, of a patient who has an ICU stay. The items are in the
-- seed lab_items. By default a result outside the seed plausible_limits is left out too.
with results as (
    {{ lab_readings('kdigo_creatinine', options=['alternate_items', 'implausible_values', 'results_as_text']) }}
)

select
    subject_id,
    charttime,
    reading as creatinine
from results
where reading is not null and subject_id in (select stays.subject_id from {{ ref('stg_icustays') }} as stays)
