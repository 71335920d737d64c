-- The vasopressor dose over time, as norepinephrine in mcg/kg/min.
select
    stay_id,
    starttime,
    endtime,
    norepinephrine_equivalent_dose as dose
from {{ ref('norepinephrine_equivalent_dose') }}
