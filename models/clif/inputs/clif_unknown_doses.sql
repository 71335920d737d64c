-- The periods in which a vasoactive drug ran at an unknown dose.
select
    stay_id,
    drug,
    starttime,
    endtime
from {{ ref('clif_vasoactive_infusions') }}
where vaso_rate is null
