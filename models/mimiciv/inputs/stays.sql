-- Each ICU stay, with its patient and its hospital admission.
select
    subject_id,
    hadm_id,
    stay_id,
    intime,
    outtime
from {{ ref('stg_icustays') }}
