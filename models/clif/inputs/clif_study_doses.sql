-- The vasopressor dose over time, as norepinephrine in mcg/kg/min. It is NULL while a drug runs at an unknown dose.
select
    stay_id,
    starttime,
    endtime,
    norepinephrine_equivalent_dose as dose
from {{ ref('clif_norepinephrine_equivalent_dose') }}
