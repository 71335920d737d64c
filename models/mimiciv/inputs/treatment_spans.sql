-- The dates that each infusion and each interval of invasive ventilation touches.
select
    stays.hadm_id,
    infusions.drug as treatment,
    {{ day_of('infusions.starttime') }} as first_day,
    {{ day_of('infusions.endtime') }} as last_day
from {{ ref('infusion_rows') }} as infusions
inner join {{ ref('stays') }} as stays on infusions.stay_id = stays.stay_id
where stays.hadm_id is not null
union distinct
select
    hadm_id,
    'ventilation' as treatment,
    {{ day_of('starttime') }} as first_day,
    {{ day_of('endtime') }} as last_day
from {{ ref('ventilation_intervals') }}
where hadm_id is not null
