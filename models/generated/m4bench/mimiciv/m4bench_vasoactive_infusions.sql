-- Written by `make generate` from models/mimiciv/inputs/vasoactive_infusions.sql. Edit that, not this.
-- The infusions of all eight vasoactive drugs in one table, in mcg/kg/min, but vasopressin in units/hour.
select
    stay_id,
    'dopamine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('m4bench_dopamine') }}
union all
select
    stay_id,
    'epinephrine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('m4bench_epinephrine') }}
union all
select
    stay_id,
    'norepinephrine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('m4bench_norepinephrine') }}
union all
select
    stay_id,
    'phenylephrine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('m4bench_phenylephrine') }}
union all
select
    stay_id,
    'vasopressin' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('m4bench_vasopressin') }}
union all
select
    stay_id,
    'dobutamine' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('m4bench_dobutamine') }}
union all
select
    stay_id,
    'milrinone' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('m4bench_milrinone') }}
union all
select
    stay_id,
    'angiotensin_ii' as drug,
    starttime,
    endtime,
    vaso_rate
from {{ ref('m4bench_angiotensin_ii') }}
