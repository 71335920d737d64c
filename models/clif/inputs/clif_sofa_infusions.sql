-- The infusions of SOFA's four drugs, in mcg/kg/min, from the timeline on which overlapping orders are already added.
with rates as (
    select
        stay_id,
        'epinephrine' as drug,
        starttime,
        endtime,
        epinephrine as vaso_rate
    from {{ ref('clif_common_vasoactive_agent') }}
    union all
    select
        stay_id,
        'norepinephrine' as drug,
        starttime,
        endtime,
        norepinephrine as vaso_rate
    from {{ ref('clif_common_vasoactive_agent') }}
    union all
    select
        stay_id,
        'dopamine' as drug,
        starttime,
        endtime,
        dopamine as vaso_rate
    from {{ ref('clif_common_vasoactive_agent') }}
    union all
    select
        stay_id,
        'dobutamine' as drug,
        starttime,
        endtime,
        dobutamine as vaso_rate
    from {{ ref('clif_common_vasoactive_agent') }}
)

select
    *,
    {{ as_double('null') }} as dose_above
from rates
where vaso_rate is not null
union all
-- A drug at an unknown dose is only known to be above 0.
select
    stay_id,
    drug,
    starttime,
    endtime,
    null as vaso_rate,
    0 as dose_above
from {{ ref('clif_unknown_doses') }}
