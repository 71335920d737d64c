-- Each sign of dialysis of any kind, in a stay that is not on chronic dialysis.
select
    signs.stay_id,
    signs.charttime
from {{ ref('eicu_dialysis_signs') }} as signs
left join {{ ref('eicu_chronic_dialysis') }} as chronic on signs.stay_id = chronic.stay_id
where chronic.stay_id is null
