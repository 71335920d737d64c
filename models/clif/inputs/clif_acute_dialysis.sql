-- Each sign of dialysis of any kind, in a stay that is not known to be on chronic dialysis.
select
    signs.stay_id,
    signs.charttime
from {{ ref('clif_dialysis_signs') }} as signs
left join {{ ref('clif_chronic_dialysis') }} as chronic on signs.stay_id = chronic.stay_id
where signs.stay_id is not null and chronic.stay_id is null
