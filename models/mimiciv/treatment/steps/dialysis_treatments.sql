-- Each sign of intermittent or continuous dialysis, and of being a chronic dialysis patient. A catheter is none.
-- Items are in the seed dialysis_therapies, with when each `counts`: a procedure `throughout` its time, or else at its
-- start, as does one without an end; a charted item `always`, or else if its value is above 0.
select
    procedures.stay_id,
    items.therapy,
    procedures.starttime,
    case
        when items.counts = 'throughout' then greatest(procedures.starttime, procedures.endtime)
        else procedures.starttime
    end as endtime
from {{ ref('stg_procedureevents') }} as procedures
inner join {{ ref('dialysis_therapies') }} as items on procedures.itemid = items.itemid
where items.source = 'procedureevents'
union distinct
select
    chart.stay_id,
    items.therapy,
    chart.charttime as starttime,
    chart.charttime as endtime
from {{ ref('stg_chartevents') }} as chart
inner join {{ ref('dialysis_therapies') }} as items on chart.itemid = items.itemid
where items.source = 'chartevents' and (items.counts = 'always' or chart.valuenum > 0)
