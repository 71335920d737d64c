-- Every valid creatinine that is filed under a hospitalization, in mg/dL, also from before the time of admission.
select
    hadm_id,
    charttime,
    reading as creatinine
from {{ ref('clif_lab_readings') }}
where variable = 'creatinine' and reading is not null and hadm_id is not null
