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
    from entries
    where measure = 'urine'
),

-- What came before each total from theatre or recovery. A stay has few of them.
led_up as (
    select
        totals.stay_id,
        totals.charttime,
        totals.recorded_at,
        -- Only by what was recorded before it, so that study.hourly does not look ahead.
        min(presence.charttime) filter (where presence.recorded_at <= totals.recorded_at) as first_seen,
        min(presence.charttime) filter (
            where presence.is_urine and presence.charttime > totals.charttime - interval '1' hour
        ) as urine_on_return
    from entries as totals
    inner join presence on totals.stay_id = presence.stay_id and totals.charttime >= presence.charttime
    where totals.measure = 'theatre'
    group by totals.stay_id, totals.charttime, totals.recorded_at
),

-- The times from which a trip to theatre could have begun: the patient's arrival, and each entry of urine since.
departures as (
    select
        stay_id,
        charttime,
        recorded_at,
        first_seen as left_at
    from led_up
    union all
    select
        led_up.stay_id,
        led_up.charttime,
        led_up.recorded_at,
        entries.charttime as left_at
    from led_up
    inner join entries on led_up.stay_id = entries.stay_id and led_up.charttime >= entries.charttime
    where entries.measure = 'urine' and entries.recorded_at <= led_up.recorded_at
),

trips as (
    select
        *,
        coalesce(
            lead(left_at) over (partition by stay_id, charttime, recorded_at order by left_at), charttime
        ) as back_at
    from departures
),

away as (
    select distinct
        stay_id,
        charttime,
        recorded_at
    from trips
    where back_at > left_at + interval '2' hour and back_at > charttime - interval '12' hour
),

-- A total was passed during the stay if the patient had been in the ICU more than 3 hours earlier, and urine then went
-- uncharted for more than 2. Any other is from before the stay. It counts with the urine charted in the hour before
-- it, which alone would read as oliguria.
theatre as (
    select
        totals.*,
        coalesce(led_up.urine_on_return, totals.charttime) as counts_at
    from entries as totals
    inner join {{ ref('stays') }} as stays on totals.stay_id = stays.stay_id
    inner join led_up
        on
            totals.stay_id = led_up.stay_id
            and totals.charttime = led_up.charttime
            and totals.recorded_at = led_up.recorded_at
    inner join away
        on totals.stay_id = away.stay_id and totals.charttime = away.charttime and totals.recorded_at = away.recorded_at
    where
        totals.measure = 'theatre'
        and totals.charttime > stays.intime + interval '3' hour
        and totals.charttime > led_up.first_seen + interval '3' hour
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
from entries
where measure = 'urine'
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
