-- Every serum creatinine that is filed under a stay, in mg/dL, however long before it or after it.
select
    subject_id as hadm_id,
    charttime,
    creatinine
from {{ ref('eicu_creatinine_results') }}
