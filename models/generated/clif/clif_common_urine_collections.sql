-- Written by `make generate` from models/mimiciv/measurement/steps/urine_collections.sql. Edit that, not this.
-- Each urine volume of a stay in mL, with the time that its collection began and the weight in kg then in force.
-- A weight has a row for each calendar day that it touches, only to make the join fast.
with weights as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('clif_common_weight_durations') }}
    where weight > 0
)

select
    urine.stay_id,
    urine.charttime,
    -- A collection began when the one before it was charted. One that follows a gap of more than a day covers no time.
    case
        when urine.follows_gap then urine.charttime
        else coalesce(
            urine.previous_time, greatest(starts.starttime, urine.intime)
        )
    end as collected_from,
    urine.rejected_seconds,
    weights.weight,
    urine.urineoutput as uo
from {{ ref('clif_common_urine_periods') }} as urine
inner join {{ ref('clif_urine_starts') }} as starts on urine.stay_id = starts.stay_id
-- Urine that is charted at the very time of a new weight still has the old one.
left join weights
    on
        urine.stay_id = weights.stay_id
        and {{ day_of('urine.charttime') }} = weights.calendar_day
        and urine.charttime > weights.starttime
        and urine.charttime <= weights.endtime
where not urine.is_rejected
