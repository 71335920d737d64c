-- Written by `make generate` from models/mimiciv/treatment/extubation.sql. Edit that, not this.
-- How each period of invasive ventilation ended, and whether another followed in the same hospital admission.
-- No standard is published, so the windows are this project's. "Within an hour" is on either side, ends included.
with intervals as (
    select
        *,
        max(endtime) over (
            partition by hadm_id order by starttime, endtime, stay_id rows between unbounded preceding and 1 preceding
        ) as previous_end
    from {{ ref('clif_ventilation_intervals') }}
),

-- Intervals are one period if they overlap, or are less than 6 hours apart (by default) and no tube was removed within
-- an hour of the earlier one's end.
marked as (
    select
        intervals.*,
        case
            when intervals.starttime <= intervals.previous_end then 0
            when
                intervals.starttime < intervals.previous_end + {{ option('extubation_gap_hours') }} * interval '1' hour
                and not earlier.has_removal
                then 0
            else 1
        end as starts_period
    from intervals
    left join {{ ref('clif_common_ventilation_ends') }} as earlier
        on intervals.hadm_id = earlier.hadm_id and intervals.previous_end = earlier.endtime
),

numbered as (
    select
        *,
        sum(starts_period) over (partition by hadm_id order by starttime, endtime, stay_id) as nth_period
    from marked
),

joined as (
    select
        *,
        min(starttime) over (partition by hadm_id, nth_period) as period_start,
        row_number() over (
            partition by hadm_id, nth_period order by endtime desc, starttime desc, stay_id desc
        ) as recency
    from numbered
),

-- A period belongs to the stay of its last interval.
periods as (
    select
        *,
        lead(period_start) over (partition by hadm_id order by period_start) as next_start
    from joined
    where recency = 1
),

-- The first kind that holds counts.
judged as (
    select
        periods.*,
        case
            -- Comfort care is rarely charted, so death within 24 hours (by default) of the last period stands for it.
            when
                periods.next_start is null
                and periods.death_time <= periods.endtime + {{ option('extubation_death_hours') }} * interval '1' hour
                then 'death_or_comfort'
            -- From the period's start to an hour after its end.
            when ends.last_comfort_care >= periods.period_start then 'death_or_comfort'
            when ends.has_unplanned_removal then 'unplanned'
            when periods.endtime >= periods.outtime - interval '1' hour and not ends.has_removal
                then 'discharged_ventilated'
            when ends.has_tracheostomy then 'tracheostomy'
            when periods.records_removals then 'planned'
            else 'unspecified'
        end as kind
    from periods
    inner join {{ ref('clif_common_ventilation_ends') }} as ends using (hadm_id, endtime)
),

followed as (
    select
        *,
        kind in ('planned', 'unplanned', 'unspecified') as is_at_risk,
        {{ elapsed('hour', 'endtime', 'next_start') }} as hours_to_next
    from judged
)

select
    subject_id,
    hadm_id,
    stay_id,
    period_start as vent_start_time,
    endtime as extubation_time,
    {{ elapsed('hour', 'period_start', 'endtime') }} as ventilation_hours,
    kind,
    case when is_at_risk then hours_to_next end as reintubation_hours,
    -- Death or discharge without a further period is no reintubation.
    case when not is_at_risk then null when hours_to_next <= 48 then 1 else 0 end as reintubated_48h,
    case when not is_at_risk then null when hours_to_next <= 72 then 1 else 0 end as reintubated_72h,
    case when not is_at_risk then null when hours_to_next <= 168 then 1 else 0 end as reintubated_7d
from followed
