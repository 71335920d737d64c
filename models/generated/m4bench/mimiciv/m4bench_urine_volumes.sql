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
-- A total from theatre counts only if it was passed during the stay.
select
    totals.stay_id,
    totals.charttime,
    totals.recorded_at,
    totals.itemid as item,
    totals.volume,
    trips.counts_at
from entries as totals
inner join {{ ref('theatre_trips') }} as trips
    on totals.stay_id = trips.stay_id and totals.charttime = trips.charttime and totals.recorded_at = trips.recorded_at
where totals.measure = 'theatre'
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
