-- Each time of a total of urine from theatre or recovery that was passed during the stay, and the time at which it
-- counts. No table records the trip, so it is inferred from a pause in the charting of urine.
with entries as (
    select
        outputs.stay_id,
        outputs.charttime,
        greatest(outputs.charttime, outputs.storetime) as recorded_at,
        items.measure
    from {{ ref('stg_outputevents') }} as outputs
    inner join {{ ref('output_items') }} as items on outputs.itemid = items.itemid
    where items.concept = 'urine_output'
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
)

-- A total without a trip, or within 3 hours of the patient's arrival, was passed before the stay.
select
    on_return.stay_id,
    on_return.charttime,
    on_return.recorded_at,
    on_return.counts_at
from on_return
inner join {{ ref('stays') }} as stays on on_return.stay_id = stays.stay_id
where
    on_return.charttime > stays.intime + interval '3' hour
    and on_return.charttime > on_return.first_seen + interval '3' hour
