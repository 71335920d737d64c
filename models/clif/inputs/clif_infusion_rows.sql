-- The vasoactive infusions of each stay, at a known dose or not.
select
    stay_id,
    drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('clif_vasoactive_infusions') }}
