-- Written by `make generate` from models/mimiciv/inputs/urine_volumes.sql. Edit that, not this.
-- Each entry of urine in mL, before it is judged: all urine routes, the totals from theatre, and the returns from
-- bladder irrigation less what was put in. The seed output_items gives each item its `measure`.
with entries as (
    select
        outputs.stay_id,
        outputs.charttime,
        greatest(outputs.charttime, outputs.storetime) as recorded_at,
        outputs.itemid,
        items.measure,
        outputs.value as volume
    from {{ ref('stg_outputevents') }} as outputs
    inner join {{ ref('output_items') }} as items on outputs.itemid = items.itemid
    where items.concept = 'urine_output' and {{ in_force('items', ['alternate_items']) }}
),

heart_rates as (
    {{ chart_readings('icustay_times') }}
),

urine as (
    select * from entries
    where measure = 'urine'
),

-- Signs that the patient was in the ICU.
presence as (
    select
        stay_id,
        charttime,
        greatest(charttime, storetime) as recorded_at,
        false as is_urine
    from heart_rates
    union all
    select
        stay_id,
        charttime,
        recorded_at,
        true as is_urine
    from urine
),

-- What came before each total from theatre or recovery. A stay has few of them.
-- Only what was recorded before it counts, so that study.hourly does not look ahead.
led_up as (
    select distinct
        totals.stay_id,
        totals.charttime,
        totals.recorded_at,
        presence.charttime as seen_at,
        presence.is_urine,
        min(presence.charttime) over (partition by totals.stay_id, totals.charttime, totals.recorded_at) as first_seen
    from entries as totals
    inner join presence on totals.stay_id = presence.stay_id and totals.charttime >= presence.charttime
    where totals.measure = 'theatre' and presence.recorded_at <= totals.recorded_at
),

-- A pause in the charting of urine runs from the patient's arrival, or from an entry, to the next or to the total.
pauses as (
    select
        *,
        coalesce(
            lead(seen_at) over (partition by stay_id, charttime, recorded_at order by seen_at), charttime
        ) as resumed_at
    from led_up
    where is_urine or seen_at = first_seen
),

-- The trip to theatre is the last pause of more than 2 hours, if it ended in the 12 hours before the total.
trips as (
    select
        stay_id,
        charttime,
        recorded_at,
        first_seen,
        max(seen_at) as left_at
    from pauses
    where resumed_at > seen_at + interval '2' hour and resumed_at > charttime - interval '12' hour
    group by stay_id, charttime, recorded_at, first_seen
),

-- The first urine after a trip would alone read as oliguria, so the total counts with it.
on_return as (
    select
        trips.stay_id,
        trips.charttime,
        trips.recorded_at,
        trips.first_seen,
        coalesce(min(urine.charttime), trips.charttime) as counts_at
    from trips
    left join urine
        on trips.stay_id = urine.stay_id and trips.left_at < urine.charttime and trips.charttime >= urine.charttime
    group by trips.stay_id, trips.charttime, trips.recorded_at, trips.first_seen
),

-- A total without a trip, or within 3 hours of the patient's arrival, was passed before the stay.
theatre as (
    select
        totals.*,
        on_return.counts_at
    from entries as totals
    inner join {{ ref('stays') }} as stays on totals.stay_id = stays.stay_id
    inner join on_return
        on
            totals.stay_id = on_return.stay_id
            and totals.charttime = on_return.charttime
            and totals.recorded_at = on_return.recorded_at
    where
        totals.measure = 'theatre'
        and totals.charttime > stays.intime + interval '3' hour
        and totals.charttime > on_return.first_seen + interval '3' hour
),

returned as (
    select
        stay_id,
        charttime,
        min(itemid) as itemid,
        {{ exact_sum('volume') }} as volume,
        -- A return holds the irrigant put in after the return before it, and less than 24 hours ago.
        greatest(
            lag(charttime) over (partition by stay_id order by charttime), charttime - interval '24' hour
        ) as instilled_after
    from entries
    where measure = 'irrigant_out' and volume >= 0
    group by stay_id, charttime
),

netted as (
    select
        returned.stay_id,
        returned.charttime,
        returned.itemid,
        -- The urine in a return is what came back less what went in, and never below 0.
        greatest(returned.volume - coalesce({{ exact_sum('abs(instilled.volume)') }}, 0), 0) as volume
    from returned
    left join entries as instilled
        on
            returned.stay_id = instilled.stay_id
            and instilled.measure = 'irrigant_in'
            and returned.instilled_after < instilled.charttime
            and returned.charttime >= instilled.charttime
    group by returned.stay_id, returned.charttime, returned.itemid, returned.volume
),

irrigation as (
    {% if option('negative_urine') == 'netted' %}
    -- The default. A negative return is passed on, to be rejected.
    select
        stay_id,
        charttime,
        itemid,
        volume
    from netted
    union all
    select
        stay_id,
        charttime,
        itemid,
        volume
    from entries
    where measure = 'irrigant_out' and volume < 0
    {% else %}
    -- mimic-code subtracts irrigant when it goes in.
    select
        stay_id,
        charttime,
        itemid,
        case when measure = 'irrigant_in' then -abs(volume) else volume end as volume
    from entries
    where measure in ('irrigant_in', 'irrigant_out')
    {% endif %}
)

select
    stay_id,
    charttime,
    recorded_at,
    itemid as item,
    volume,
    charttime as counts_at
from urine
union all
select
    stay_id,
    charttime,
    recorded_at,
    itemid as item,
    volume,
    counts_at
from theatre
union all
-- Irrigant may be entered after its return, so the urine in a return has no time at which it was known.
select
    stay_id,
    charttime,
    cast(null as timestamp) as recorded_at,
    itemid as item,
    volume,
    charttime as counts_at
from irrigation
