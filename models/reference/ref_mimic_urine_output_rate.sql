-- M4Bench's urine output rate. It differs from the concept in its windows, and in that results pass through 3 decimals.
-- Only a variant of the task has exact windows, which reach on to a second short of their full length.
{% set further = 3599 if option('urine_windows') == 'exact' else 0 %}

with collections as (
    select
        *,
        -- Copied by `make generate` from urine_output_rate, step collections.
        -- Decimals, which add up alike in any order.
        cast(uo as decimal(38, 9)) as volume,
        cast({{ elapsed('minute', 'collected_from', 'charttime') }} as decimal(38, 9)) as minutes
        -- End of the copy.
    from {{ ref('m4bench_urine_collections') }}
),

windows as (
    select
        stay_id,
        charttime,
        weight,
        uo,
        -- Copied by `make generate` from urine_output_rate, step windows.
        {{ as_double('sum(volume) over last_6_hours') }} as volume_6,
        {{ as_double('sum(volume) over last_12_hours') }} as volume_12,
        {{ as_double('sum(volume) over last_24_hours') }} as volume_24,
        -- The hours that those volumes cover. After a gap in charting they exceed the window's length.
        {{ as_double('sum(minutes) over last_6_hours') }} / 60 as hours_6,
        {{ as_double('sum(minutes) over last_12_hours') }} / 60 as hours_12,
        {{ as_double('sum(minutes) over last_24_hours') }} / 60 as hours_24,
        -- The hours between them that went to rejected volumes.
        {{ as_double('sum(rejected_seconds) over last_6_hours') }} / 3600 as rejected_6,
        {{ as_double('sum(rejected_seconds) over last_12_hours') }} / 3600 as rejected_12,
        {{ as_double('sum(rejected_seconds) over last_24_hours') }} / 3600 as rejected_24
        -- End of the copy.
    from collections
    -- A window reaches back an hour less than its name, the far end included: its first volume covers earlier time.
    window
        last_6_hours as (
            partition by stay_id order by charttime
            range between interval '{{ 5 * 3600 + further }}' second preceding and current row
        ),
        last_12_hours as (
            partition by stay_id order by charttime
            range between interval '{{ 11 * 3600 + further }}' second preceding and current row
        ),
        last_24_hours as (
            partition by stay_id order by charttime
            range between interval '{{ 23 * 3600 + further }}' second preceding and current row
        )
),

rates as (
    select
        *,
        -- Copied by `make generate` from urine_output_rate, step rates.
        -- A rate needs the weight at this time, and collections that cover the whole window. Otherwise it is NULL.
        -- Up to a sixth of the window may have gone to rejected volumes.
        case when hours_6 + least(rejected_6, 1) >= 6 then volume_6 / weight / hours_6 end as rate_6,
        case when hours_12 + least(rejected_12, 2) >= 12 then volume_12 / weight / hours_12 end as rate_12,
        case when hours_24 + least(rejected_24, 4) >= 24 then volume_24 / weight / hours_24 end as rate_24
        -- End of the copy.
    from windows
)

select
    stay_id,
    charttime,
    weight,
    uo,
    volume_6 as urineoutput_6hr,
    volume_12 as urineoutput_12hr,
    volume_24 as urineoutput_24hr,
    {{ rounded('rate_6', 4, via=3) }} as uo_mlkghr_6hr,
    {{ rounded('rate_12', 4, via=3) }} as uo_mlkghr_12hr,
    {{ rounded('rate_24', 4, via=3) }} as uo_mlkghr_24hr,
    {{ rounded('hours_6', 2, via=3) }} as uo_tm_6hr,
    {{ rounded('hours_12', 2, via=3) }} as uo_tm_12hr,
    {{ rounded('hours_24', 2, via=3) }} as uo_tm_24hr
from rates
