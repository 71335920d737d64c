-- The infusions of all eight vasoactive drugs in one table, in mcg/kg/min, but vasopressin in units/hour.
select
    stay_id,
    'dopamine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('dopamine') }}
union all
select
    stay_id,
    'epinephrine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('epinephrine') }}
union all
select
    stay_id,
    'norepinephrine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('norepinephrine') }}
union all
select
    stay_id,
    'phenylephrine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('phenylephrine') }}
union all
select
    stay_id,
    'vasopressin' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('vasopressin') }}
union all
select
    stay_id,
    'dobutamine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('dobutamine') }}
union all
select
    stay_id,
    'milrinone' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('milrinone') }}
union all
select
    stay_id,
    'angiotensin_ii' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('angiotensin_ii') }}
