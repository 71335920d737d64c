-- The vasoactive infusions that SOFA uses, at a known dose or not. The treatment list gives no durations, so it is
-- not read.
select
    stay_id,
    drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('eicu_vasoactive_infusions') }}
