-- When bedside charting belongs to each stay, both ends included. CLIF files it under the hospitalization, the ward's
-- and the emergency department's too. A stay has its own time and the 24 hours before, but none of an earlier stay's.
with stays as (
    select
        *,
        lag(outtime) over (partition by hadm_id order by intime) as earlier_exit
    from {{ ref('clif_stays') }}
)

select
    hadm_id,
    stay_id,
    intime,
    outtime,
    least(intime, greatest(intime - interval '24' hour, earlier_exit + interval '1' second)) as period_start,
    -- A stay whose end is unknown is followed for a year.
    coalesce(outtime, intime + interval '8760' hour) as period_end
from stays
