-- Each sign of intermittent or continuous dialysis, and of being a chronic dialysis patient. A catheter is none.
-- Items are in the seed dialysis_therapies, with when each `counts`: a procedure `throughout` its time, or else at its
-- start, as does one without an end; a charted item `always`, or else if its value is above 0.
with signs as (
    select
        procedures.stay_id,
        items.therapy,
        procedures.starttime,
        case
            when items.counts = 'throughout' then greatest(procedures.starttime, procedures.endtime)
            else procedures.starttime
        end as endtime,
        procedures.storetime
    from {{ ref('stg_procedureevents') }} as procedures
    inner join {{ ref('dialysis_therapies') }} as items on procedures.itemid = items.itemid
    where items.source = 'procedureevents'
    union all
    select
        chart.stay_id,
        items.therapy,
        chart.charttime as starttime,
        chart.charttime as endtime,
        chart.storetime
    from {{ ref('stg_chartevents') }} as chart
    inner join {{ ref('dialysis_therapies') }} as items on chart.itemid = items.itemid
    where items.source = 'chartevents' and (items.counts = 'always' or chart.valuenum > 0)
)

select
    stay_id,
    therapy,
    starttime,
    endtime,
    -- When it was first stored, but never before it began.
    min(greatest(starttime, storetime)) as recorded_at
from signs
group by stay_id, therapy, starttime, endtime
