-- Each ICU stay with its hospital admission, for the rules that compare the stays of one admission.
-- MIMIC-IV has already joined the ICUs of a direct transfer into one stay.
select
    hadm_id,
    stay_id,
    intime,
    outtime,
    true as is_icu,
    false as is_direct_transfer
from {{ ref('stg_icustays') }}
