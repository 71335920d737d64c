-- Each ICU stay with its hospitalization. A move from one ICU straight to another is already within one stay.
select
    hadm_id,
    stay_id,
    intime,
    outtime,
    true as is_icu,
    false as is_direct_transfer
from {{ ref('clif_stays') }}
