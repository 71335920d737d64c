-- Written by `make generate` from models/mimiciv/organfailure/kdigo_uo.sql. Edit that, not this.
-- Urine in mL, and its rate in mL/kg/h, over the 6, 12 and 24 hours up to each charted volume (KDIGO 2012).
-- A weight has a row for each calendar day that it touches, only to make the join fast. Without an end it has none.
with weights as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('clif_common_weight_durations') }}
    where weight > 0
),

weighed as (
    select
        urine.stay_id,
        urine.charttime,
        urine.urineoutput,
        urine.rejected_seconds,
        weights.weight,
        case when not urine.follows_gap then urine.previous_time end as previous_time
    from {{ ref('clif_common_urine_periods') }} as urine
    -- Urine that is charted at the very time of a new weight has the new one.
    left join weights
        on
            urine.stay_id = weights.stay_id
            and {{ day_of('urine.charttime') }} = weights.calendar_day
            and urine.charttime >= weights.starttime
            and urine.charttime < weights.endtime
    where not urine.is_rejected
),

-- A volume covers the time since the one before it. The first of a stay, or after a gap of more than a day, covers
-- an hour.
collections as (
    select
        *,
        coalesce({{ elapsed('second', 'previous_time', 'charttime') }}, 1 * 3600) as seconds
    from weighed
),

-- The sums are of decimals, which add up alike in any order.
windows as (
    select
        stay_id,
        charttime,
        weight,
        {% if option('oliguria') == 'every_hour' %}
        -- The fastest collection, in mL/h.
        max(urineoutput * 3600 / nullif(seconds, 0)) over last_6_hours as fastest_6,
        max(urineoutput * 3600 / nullif(seconds, 0)) over last_12_hours as fastest_12,
        max(urineoutput * 3600 / nullif(seconds, 0)) over last_24_hours as fastest_24,
        {% endif %}
        sum(cast(urineoutput as decimal(38, 9))) over last_6_hours as millilitres_6,
        sum(cast(urineoutput as decimal(38, 9))) over last_12_hours as millilitres_12,
        sum(cast(urineoutput as decimal(38, 9))) over last_24_hours as millilitres_24,
        sum(cast(seconds as decimal(38, 9))) over last_6_hours as seconds_6,
        sum(cast(seconds as decimal(38, 9))) over last_12_hours as seconds_12,
        sum(cast(seconds as decimal(38, 9))) over last_24_hours as seconds_24,
        {{ as_double('sum(rejected_seconds) over last_6_hours') }} / 3600 as rejected_6,
        {{ as_double('sum(rejected_seconds) over last_12_hours') }} / 3600 as rejected_12,
        {{ as_double('sum(rejected_seconds) over last_24_hours') }} / 3600 as rejected_24
    from collections
    -- A window holds this volume, and those charted less than its length before it: the far end is left out.
    window
        last_6_hours as (
            partition by stay_id order by charttime
            range between interval '{{ quirk_urine_windows__kdigo(6 * 3600 - 1) }}' second preceding and current row
        ),
        last_12_hours as (
            partition by stay_id order by charttime
            range between interval '{{ quirk_urine_windows__kdigo(12 * 3600 - 1) }}' second preceding and current row
        ),
        last_24_hours as (
            partition by stay_id order by charttime
            range between interval '{{ quirk_urine_windows__kdigo(24 * 3600 - 1) }}' second preceding and current row
        )
),

totals as (
    select
        *,
        {{ as_double('millilitres_6') }} as volume_6,
        {{ as_double('millilitres_12') }} as volume_12,
        {{ as_double('millilitres_24') }} as volume_24,
        {{ as_double('seconds_6') }} / 3600 as unrounded_hours_6,
        {{ as_double('seconds_12') }} / 3600 as unrounded_hours_12,
        {{ as_double('seconds_24') }} / 3600 as unrounded_hours_24
    from windows
),

-- The hours that a window's volumes cover. After a gap in charting they exceed its length.
covered as (
    select
        *,
        {{ as_double(rounded('unrounded_hours_6', 6)) }} as hours_6,
        {{ as_double(rounded('unrounded_hours_12', 6)) }} as hours_12,
        {{ as_double(rounded('unrounded_hours_24', 6)) }} as hours_24
    from totals
),

judged as (
    select
        *,
        {% if option('oliguria') == 'every_hour' %}
        -- Every collection must lie below KDIGO's limit, so the whole window is taken at the pace of its fastest.
        fastest_6 * hours_6 as judged_volume_6,
        fastest_12 * hours_12 as judged_volume_12,
        fastest_24 * hours_24 as judged_volume_24
        {% else %}
        -- The default: the window's mean must lie below KDIGO's limit.
        volume_6 as judged_volume_6,
        volume_12 as judged_volume_12,
        volume_24 as judged_volume_24
        {% endif %}
    from {{ quirk_aki_urine_rate_precision__hours('covered') }}
),

-- A rate needs the weight at this time, and collections that cover the whole window. Otherwise it is NULL.
-- Up to a sixth of the window may have gone to rejected volumes.
rates as (
    select
        *,
        case
            when {{ quirk_sparse_urine__kdigo('hours_6 + least(rejected_6, 1) >= 6') }}
                then judged_volume_6 / weight / hours_6
        end as rate_6,
        case when hours_12 + least(rejected_12, 2) >= 12 then judged_volume_12 / weight / hours_12 end as rate_12,
        case when hours_24 + least(rejected_24, 4) >= 24 then judged_volume_24 / weight / hours_24 end as rate_24
    from judged
)

select
    stay_id,
    charttime,
    weight,
    volume_6 as urineoutput_6hr,
    volume_12 as urineoutput_12hr,
    volume_24 as urineoutput_24hr,
    -- Halves round away from zero. It is the rounded rates that are staged.
    {{ rounded(quirk_aki_urine_rate_precision('rate_6'), 4) }} as uo_rt_6hr,
    {{ rounded(quirk_aki_urine_rate_precision('rate_12'), 4) }} as uo_rt_12hr,
    {{ rounded(quirk_aki_urine_rate_precision('rate_24'), 4) }} as uo_rt_24hr,
    {{ rounded('hours_6', 6) }} as uo_tm_6hr,
    {{ rounded('hours_12', 6) }} as uo_tm_12hr,
    {{ rounded('hours_24', 6) }} as uo_tm_24hr
from rates
