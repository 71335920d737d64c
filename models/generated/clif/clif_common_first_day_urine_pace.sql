-- Written by `make generate` from models/mimiciv/firstday/steps/first_day_urine_pace.sql. Edit that, not this.
-- The first day's urine in mL a day, as the scores take it: the volume from ICU entry to the end of the day, or to ICU
-- exit if that is sooner, scaled to 24 hours. It is NULL without a volume, or if fewer than 6 hours are covered.
with days as (
    select
        *,
        least(outtime, window_end) as endtime
    from {{ ref('clif_common_first_days') }}
),

volumes as (
    select
        days.stay_id,
        {{ exact_sum('urine.urineoutput') }} as volume
    from days
    inner join {{ ref('clif_common_urine_output') }} as urine
        on
            days.stay_id = urine.stay_id
            and urine.charttime between days.intime and days.endtime
    group by days.stay_id
),

-- The time that leads up to a rejected volume is not covered, and nor is a gap of more than a day between two entries.
lost as (
    select
        days.stay_id,
        sum({{ boundaries(
            'second', 'greatest(periods.previous_time, days.intime)', 'least(periods.charttime, days.endtime)'
        ) }}) as seconds
    from days
    inner join {{ ref('clif_common_urine_periods') }} as periods on days.stay_id = periods.stay_id
    where
        (periods.is_rejected or periods.follows_gap)
        and periods.charttime > days.intime
        and greatest(periods.previous_time, days.intime) < days.endtime
    group by days.stay_id
),

covered as (
    select
        days.stay_id,
        volumes.volume,
        {{ as_double(boundaries('second', 'days.intime', 'days.endtime')) }} - coalesce(lost.seconds, 0) as seconds
    from days
    left join volumes on days.stay_id = volumes.stay_id
    left join lost on days.stay_id = lost.stay_id
),

scaled as (
    select
        *,
        case when seconds >= 6 * 3600 then {{ as_double(rounded('volume * 24 * 3600 / seconds', 4)) }} end as ml_a_day
    from covered
)

select
    stay_id,
    seconds / 3600 as hours_covered,
    ml_a_day as urineoutput
from scaled
