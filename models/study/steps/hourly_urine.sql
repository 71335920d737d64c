-- At each hour, the urine that had been recorded, in mL. `charted` is in hours since entry, and `hour` is the first
-- whole hour that knows a row. A sum without a record is NULL, not 0.
with volumes as (
    {{ known_readings(['urine']) }}
),

readings as (
    select
        source,
        stay_id,
        'urine' as measure,
        charted,
        recorded,
        hour,
        value as ml
    from volumes
    union all
    select
        source,
        stay_id,
        mark as measure,
        charted,
        recorded,
        hour,
        null as ml
    from {{ ref('recorded_marks') }}
    where mark in ('unknown_urine', 'irrigation')
),

-- `unknown_urine` ends a collection whose volume was rejected or cannot be told. `irrigation` does too, and shows that
-- the volumes of the day before it were no urine either.
entries as (
    select
        source,
        stay_id,
        hour,
        charted,
        measure = 'irrigation' as is_irrigation,
        ml,
        -- The time since the entry before, as the chart stood when this one was recorded.
        greatest(charted - greatest(max(charted) over recorded_before, 0), 0) as hours_collected
    from readings
    window
        recorded_before as (
            partition by source, stay_id order by hour asc, charted asc, measure desc, recorded asc
            rows between unbounded preceding and 1 preceding
        )
),

-- An entry joins the last 24 hours when it is recorded, and leaves them when its charting time does.
-- A window includes its end but not its start, and can reach back before ICU entry.
in_windows as (
    select
        *,
        {{ each_integer('hour', 'cast(ceil(charted) as integer) + 23') }} as window_end
    from entries
),

windows as (
    select
        source,
        stay_id,
        cast(window_end as integer) as hour,
        {{ exact_sum('case when charted > window_end - 6 then ml end') }} as ml_6,
        {{ exact_sum('ml') }} as ml_24,
        bool_or(is_irrigation) as is_irrigated,
        -- Only urine from ICU entry makes a rate.
        {{ exact_sum('case when charted >= 0 then ml end') }} as ml_in_icu,
        {{ exact_sum('case when ml is null then hours_collected else 0 end') }} as hours_unknown,
        min(case when charted >= 0 then charted end) as oldest,
        max(charted) as newest,
        bool_or(hour = window_end and ml is not null) as has_new_volume
    from in_windows
    group by source, stay_id, window_end
),

-- The total holds what was charted at or after entry.
additions as (
    select
        source,
        stay_id,
        hour,
        {{ exact_sum('ml') }} as ml_added,
        bool_or(is_irrigation) as is_irrigation
    from entries
    where charted >= 0
    group by source, stay_id, hour
),

departures as (
    select
        source,
        stay_id,
        greatest(hour, cast(ceil(charted) as integer) + 24) as hour,
        max(charted) as last_to_leave
    from entries
    where charted >= 0
    group by source, stay_id, greatest(hour, cast(ceil(charted) as integer) + 24)
),

hours as (
    select
        source,
        stay_id,
        hour,
        windows.oldest,
        windows.newest,
        windows.hours_unknown,
        windows.has_new_volume,
        case when not coalesce(windows.is_irrigated, false) then additions.ml_added end as urine,
        case when not windows.is_irrigated then windows.ml_6 end as urine_6h_ml,
        case when not windows.is_irrigated then windows.ml_24 end as urine_24h_ml,
        case when not windows.is_irrigated then windows.ml_in_icu end as ml_in_icu,
        {{ exact_sum('additions.ml_added', over='partition by source, stay_id order by hour') }} as ml_total,
        bool_or(additions.is_irrigation) over (partition by source, stay_id order by hour) as was_irrigated,
        max(departures.last_to_leave) over (partition by source, stay_id order by hour) as before_oldest
    from {{ ref('study_clock') }}
    left join windows using (source, stay_id, hour)
    left join additions using (source, stay_id, hour)
    left join departures using (source, stay_id, hour)
),

-- The volumes cover the time up to the newest, not up to this hour: urine that is still to be entered is no oliguria.
-- The oldest began with the entry before it, or else at ICU entry. One volume cannot stand for more than a day.
covered as (
    select
        *,
        oldest - coalesce(before_oldest, 0) > 24 as follows_gap,
        {{ comparable('newest - coalesce(before_oldest, 0) - hours_unknown') }} as hours_covered,
        {{ comparable('newest - oldest - hours_unknown') }} as hours_after_oldest
    from hours
)

select
    source,
    stay_id,
    hour,
    case when was_irrigated then null else ml_total end as urine_total_ml,
    urine_6h_ml,
    urine_24h_ml,
    urine,
    newest as last_charted,
    -- As in `sofa`, the last 24 hours count once they cover 22, and are scaled to a day.
    case
        when hours_covered >= 22 and not follows_gap
            then {{ as_double(comparable('ml_in_icu / nullif(hours_covered, 0) * 24')) }}
    end as ml_a_day,
    -- As in `kdigo_uo`, a rate needs 6 hours, of which the first volume of a stay or after a gap covers one.
    coalesce(
        has_new_volume and ml_in_icu is not null
        and case when follows_gap or before_oldest is null then hours_after_oldest + 1 else hours_covered end >= 6,
        false
    ) as has_new_rate
from covered
