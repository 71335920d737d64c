-- Total vasopressor dose as norepinephrine. The factors are in macros/clinical/vasoactive.sql.
select
    stay_id,
    starttime,
    endtime,
    {{ rounded(norepinephrine_equivalent(), 4) }} as norepinephrine_equivalent_dose
from {{ ref('vasoactive_agent') }}
where {{ has_vasopressor() }}
