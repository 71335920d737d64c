-- Written by `make generate` from models/mimiciv/measurement/steps/judged_urine.sql. Edit that, not this.
-- Each entry of urine in mL, with the reason if it is rejected. No kidney makes more than 20 L in a day: one such entry
-- is a slip, and such a total is the return of a bladder irrigation.
with entries as (
    select
        *,
        case
            when volume is null then 'not measured'
            when volume < 0 then 'negative'
            when volume > 20000 then 'implausible'
        end as own_fault
    from {{ ref('clif_urine_volumes') }}
),

times as (
    select
        stay_id,
        charttime,
        {{ exact_sum('volume') }} as volume,
        lag(charttime) over (partition by stay_id order by charttime) as previous_time
    from entries
    where own_fault is null
    group by stay_id, charttime
),

days as (
    select
        stay_id,
        charttime,
        -- Faster than 20 L a day, since the entry before. A first entry is taken over an hour.
        volume * 24 > 20000 * coalesce({{ elapsed('hour', 'previous_time', 'charttime') }}, 1) as is_fast,
        sum(cast(volume as decimal(38, 9))) over (
            partition by stay_id order by charttime
            range between interval '{{ 24 * 3600 - 1 }}' second preceding and current row
        ) > 20000 as ends_flooded_day
    from times
),

floods as (
    select
        *,
        is_fast and bool_or(ends_flooded_day) over (
            partition by stay_id order by charttime
            range between current row and interval '{{ 24 * 3600 - 1 }}' second following
        ) as is_flood
    from days
),

-- An irrigation runs from the first fast entry of such 24 hours to the last, so the urine before and after it is kept.
irrigation as (
    select
        stay_id,
        charttime,
        bool_or(is_flood) over hours_before and bool_or(is_flood) over hours_after as is_irrigation
    from floods
    window
        hours_before as (
            partition by stay_id order by charttime range between interval '12' hour preceding and current row
        ),
        hours_after as (
            partition by stay_id order by charttime range between current row and interval '12' hour following
        )
),

-- For what must not look ahead: the 24 hours up to an entry, as the chart showed them when it was recorded. They hold
-- no more than they do in hindsight, so only the ends of flooded days need a look.
suspects as (
    select distinct
        entries.stay_id,
        entries.charttime,
        entries.recorded_at
    from entries
    inner join days on entries.stay_id = days.stay_id and entries.charttime = days.charttime
    where days.ends_flooded_day
),

-- An entry has a row for its calendar day and the next, only to make the join fast.
earlier as (
    select
        *,
        {{ each_day('charttime', "charttime + interval '24' hour") }} as calendar_day
    from entries
    where own_fault is null and stay_id in (select suspects.stay_id from suspects)
),

as_recorded as (
    select
        suspects.stay_id,
        suspects.charttime,
        suspects.recorded_at,
        {{ exact_sum('earlier.volume') }} > 20000 as was_flooded
    from suspects
    inner join earlier
        on
            suspects.stay_id = earlier.stay_id
            and {{ day_of('suspects.charttime') }} = earlier.calendar_day
            and suspects.charttime - interval '24' hour < earlier.charttime
            and suspects.charttime >= earlier.charttime
            and suspects.recorded_at >= earlier.recorded_at
    group by suspects.stay_id, suspects.charttime, suspects.recorded_at
)

select
    entries.stay_id,
    entries.charttime,
    entries.recorded_at,
    entries.item,
    entries.volume,
    entries.counts_at,
    coalesce(entries.own_fault, case when irrigation.is_irrigation then 'more than 20 L in a day' end) as rejection,
    entries.recorded_at is not null
    and entries.own_fault is null
    and not coalesce(as_recorded.was_flooded, false) as was_believable
from entries
left join irrigation on entries.stay_id = irrigation.stay_id and entries.charttime = irrigation.charttime
left join as_recorded
    on
        entries.stay_id = as_recorded.stay_id
        and entries.charttime = as_recorded.charttime
        and entries.recorded_at = as_recorded.recorded_at
