-- Each ICU stay with its hospital admission, for the rules that compare the stays of one admission.
select
    hadm_id,
    stay_id,
    intime,
    outtime
from {{ ref('stg_icustays') }}
