-- Each vasoactive infusion as it seemed at the time, recorded when charted. Nobody then knows that a row will be its
-- order's last, so each holds until the next, for at most 48 hours (by default).
with rates as (
    select
        *,
        min(starttime) over (partition by hadm_id, drug, order_number) as order_start
    from {{ ref('clif_infusion_rates') }}
    where is_vasoactive and is_running
),

orders as (
    select
        hadm_id,
        drug,
        order_start,
        lead(order_start) over (partition by hadm_id, drug order by order_start) as next_order_start
    from rates
    group by hadm_id, drug, order_start
),

-- A newer order of the drug may have replaced this one. From then on, a rate 4 hours old (by default) is in doubt.
held as (
    select
        rates.hadm_id,
        rates.drug,
        rates.starttime,
        rates.dose,
        greatest(rates.starttime, rates.known_from) as known_from,
        least(
            rates.held_to,
            greatest(
                coalesce(orders.next_order_start, rates.held_to),
                rates.starttime + {{ option('clif_unstopped_hours') }} * interval '1' hour
            )
        ) as endtime,
        rates.held_to as doubted_to
    from rates
    inner join orders
        on rates.hadm_id = orders.hadm_id and rates.drug = orders.drug and rates.order_start = orders.order_start
),

-- A dose that needs a weight is unknown until the patient is first weighed.
infusions as (
    select
        hadm_id,
        drug,
        known_from as starttime,
        endtime,
        doubted_to,
        dose as vaso_rate
    from held
    where known_from < endtime
    union all
    select
        hadm_id,
        drug,
        starttime,
        least(known_from, endtime) as endtime,
        case when known_from < endtime then known_from else doubted_to end as doubted_to,
        null as vaso_rate
    from held
    where starttime < known_from and starttime < endtime
),

timed as (
    select
        periods.stay_id,
        infusions.drug,
        infusions.vaso_rate,
        {{ elapsed('hour', 'periods.intime', 'infusions.starttime') }} as started,
        {{ elapsed('hour', 'periods.intime', 'infusions.endtime') }} as ended,
        {{ elapsed('hour', 'periods.intime', 'infusions.doubted_to') }} as doubted_until
    from infusions
    inner join {{ ref('clif_charting_periods') }} as periods
        on
            infusions.hadm_id = periods.hadm_id
            and infusions.starttime <= periods.period_end and infusions.doubted_to > periods.period_start
)

select
    stay_id,
    drug,
    started,
    ended,
    {{ hour_that_knows('started') }} as hour,
    vaso_rate,
    0 as dose_above,
    ended as held_until,
    doubted_until
from timed
