-- Written by `make generate` from models/mimiciv/measurement/urine_output_rate.sql. Edit that, not this.
-- Urine volume in mL, and its rate in mL/kg/h, over the 6, 12 and 24 hours up to each charted volume.
-- The measure is mimic-code's. A volume covers the time since its collection began.
with collections as (
    select
        *,
        -- Decimals, which add up alike in any order.
        cast(uo as decimal(38, 9)) as volume,
        cast({{ elapsed('minute', 'collected_from', 'charttime') }} as decimal(38, 9)) as minutes
    from {{ ref('clif_common_urine_collections') }}
),

windows as (
    select
        stay_id,
        charttime,
        weight,
        uo,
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
    from collections
    -- A window holds this volume, and those charted less than its length before it: the far end is left out.
    window
        last_6_hours as (
            partition by stay_id order by charttime
            range between interval '{{ 6 * 3600 - 1 }}' second preceding and current row
        ),
        last_12_hours as (
            partition by stay_id order by charttime
            range between interval '{{ 12 * 3600 - 1 }}' second preceding and current row
        ),
        last_24_hours as (
            partition by stay_id order by charttime
            range between interval '{{ 24 * 3600 - 1 }}' second preceding and current row
        )
),

rates as (
    select
        *,
        -- A rate needs the weight at this time, and collections that cover the whole window. Otherwise it is NULL.
        -- Up to a sixth of the window may have gone to rejected volumes.
        case when hours_6 + least(rejected_6, 1) >= 6 then volume_6 / weight / hours_6 end as rate_6,
        case when hours_12 + least(rejected_12, 2) >= 12 then volume_12 / weight / hours_12 end as rate_12,
        case when hours_24 + least(rejected_24, 4) >= 24 then volume_24 / weight / hours_24 end as rate_24
    from {{ quirk_urine_windows('windows') }}
)

select
    stay_id,
    charttime,
    weight,
    uo,
    volume_6 as urineoutput_6hr,
    volume_12 as urineoutput_12hr,
    volume_24 as urineoutput_24hr,
    {{ rounded('rate_6', 4) }} as uo_mlkghr_6hr,
    {{ rounded('rate_12', 4) }} as uo_mlkghr_12hr,
    {{ rounded('rate_24', 4) }} as uo_mlkghr_24hr,
    {{ rounded('hours_6', 2) }} as uo_tm_6hr,
    {{ rounded('hours_12', 2) }} as uo_tm_12hr,
    {{ rounded('hours_24', 2) }} as uo_tm_24hr
from rates
