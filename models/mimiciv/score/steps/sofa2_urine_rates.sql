-- SOFA-2's urine rates in mL/kg/h, over at least 6, 12 and 24 hours, at each time that urine was charted in the ICU.

-- The urine of the fluid balance, and that of a visit to theatre during the stay, in mL.
with entries as (
    select
        stay_id,
        starttime as charttime,
        volume,
        false as is_rejected
    from {{ ref('fluid_entries') }}
    where measure = 'urine'
    union all
    select
        urine.stay_id,
        urine.charttime,
        urine.volume,
        false as is_rejected
    from {{ ref('judged_urine') }} as urine
    inner join {{ ref('output_items') }} as items on urine.item = items.itemid and items.measure = 'theatre'
    where urine.rejection is null
    union all
    select
        stay_id,
        charttime,
        null as volume,
        true as is_rejected
    from {{ ref('urine_periods') }}
    where is_rejected
),

records as (
    select
        entries.stay_id,
        entries.charttime,
        {{ exact_sum('entries.volume') }} as volume,
        bool_or(entries.is_rejected) as is_rejected,
        lag(entries.charttime) over (partition by entries.stay_id order by entries.charttime) as previous_time
    from entries
    inner join {{ ref('stg_icustays') }} as stays
        on entries.stay_id = stays.stay_id and entries.charttime between stays.intime and stays.outtime
    group by entries.stay_id, entries.charttime
),

-- The time over which a rejected volume was collected counts towards no rate: this clock stands still during it.
clocked as (
    select
        *,
        charttime - coalesce(
            sum(case when is_rejected then {{ boundaries('second', 'previous_time', 'charttime') }} end) over in_order,
            0
        ) * interval '1' second as clock
    from records
    window in_order as (partition by stay_id order by charttime)
),

-- One volume cannot stand for more than a day, so after a longer gap the charting starts afresh.
believed as (
    select
        *,
        case when charttime > lag(charttime) over in_order + interval '24' hour then 1 else 0 end as starts_afresh
    from clocked
    where not is_rejected
    window in_order as (partition by stay_id order by charttime)
),

collected as (
    select
        believed.stay_id,
        believed.charttime,
        believed.clock,
        sum(believed.starts_afresh) over (partition by believed.stay_id order by believed.charttime) as spell,
        {{ exact_sum('believed.volume', over='partition by believed.stay_id order by believed.charttime') }} as so_far,
        -- In kg: the admission weight, or else the first day's mean, if it is within the seed plausible_limits.
        case
            when {{ within_plausible_limits('weight', as_compared('weights.weight_admit')) }} then weights.weight_admit
            when {{ within_plausible_limits('weight', as_compared('weights.weight')) }} then weights.weight
        end as weight
    from believed
    inner join {{ ref('first_day_weight') }} as weights on believed.stay_id = weights.stay_id
),

-- A rate goes back to the latest record that is at least its hours old, and counts the urine after that record.
-- No volume is negative, so the highest total of the old records is that of the latest.
looked_back as (
    select
        stay_id,
        charttime,
        clock,
        weight,
        so_far - max(so_far) over old_6h as ml_6h,
        so_far - max(so_far) over old_12h as ml_12h,
        so_far - max(so_far) over old_24h as ml_24h,
        max(clock) over old_6h as since_6h,
        max(clock) over old_12h as since_12h,
        max(clock) over old_24h as since_24h,
        max(charttime) over old_6h as start_6h
    from collected
    window
        old_6h as (
            partition by stay_id, spell order by clock range between unbounded preceding and interval '6' hour preceding
        ),
        old_12h as (
            partition by stay_id, spell order by clock
            range between unbounded preceding and interval '12' hour preceding
        ),
        old_24h as (
            partition by stay_id, spell order by clock
            range between unbounded preceding and interval '24' hour preceding
        )
),

-- Over the time that really passed. Without so old a record, or without a weight, there is no rate.
rates as (
    select
        stay_id,
        charttime,
        start_6h,
        ml_6h / {{ elapsed('hour', 'since_6h', 'clock') }} / weight as urine_6h,
        ml_12h / {{ elapsed('hour', 'since_12h', 'clock') }} / weight as urine_12h,
        ml_24h / {{ elapsed('hour', 'since_24h', 'clock') }} / weight as urine_24h
    from looked_back
)

-- Rates are rounded to 4 decimals.
select
    stay_id,
    charttime,
    start_6h,
    {{ as_compared('urine_6h') }} as urine_6h,
    {{ as_compared('urine_12h') }} as urine_12h,
    {{ as_compared('urine_24h') }} as urine_24h
from rates
