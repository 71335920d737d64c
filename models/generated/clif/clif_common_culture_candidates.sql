-- Written by `make generate` from models/mimiciv/sepsis/steps/culture_candidates.sql. Edit that, not this.
-- Each antibiotic order with every culture of its patient that is near enough to suggest infection (Seymour 2016), from
-- any admission. An order without a time has none. A culture with only a date has no `charttime`: it is judged by whole
-- calendar days, and on the order's own day it is on both sides.
with orders as (
    select
        subject_id,
        ab_id,
        antibiotic_time,
        {{ day_of('antibiotic_time') }} as order_day,
        -- The windows in whole days, rounded up: by default 3 and 1.
        cast(ceil({{ option('culture_before_hours') }} / 24.0) as integer) as days_before,
        cast(ceil({{ option('culture_after_hours') }} / 24.0) as integer) as days_after
    from {{ ref('clif_antibiotic_orders') }}
),

-- An order has a row for each of those days, both ends included, which also makes the join fast.
order_days as (
    select
        *,
        {{ each_integer('order_day - days_before', 'order_day + days_after') }} as calendar_day
    from orders
),

pairs as (
    select
        order_days.ab_id,
        cultures.subject_id,
        cultures.micro_specimen_id,
        cultures.chartdate,
        cultures.charttime,
        cultures.culture_time,
        cultures.specimen,
        cultures.is_positive,
        -- Negative before the order. The hours have their fraction, and are NULL for a culture with only a date.
        {{ elapsed('hour', 'order_days.antibiotic_time', 'cultures.charttime') }} as hours_after_order,
        order_days.calendar_day - order_days.order_day as days_after_order
    from order_days
    inner join {{ ref('clif_cultures') }} as cultures
        on
            order_days.subject_id = cultures.subject_id
            and order_days.calendar_day = {{ day_of('cultures.culture_time') }}
),

-- By default, from exactly 72 hours before the order up to, but not at, its time.
earlier as (
    select
        *,
        'before' as side
    from pairs
    where
        (hours_after_order >= -{{ option('culture_before_hours') }} and hours_after_order < 0)
        or (charttime is null and days_after_order <= 0)
),

-- By default, from the order's very time to exactly 24 hours after it.
later as (
    select
        *,
        'after' as side
    from pairs
    where
        (
            hours_after_order between 0 and {{ option('culture_after_hours') }}
        )
        or (charttime is null and days_after_order >= 0)
)

select * from earlier
union all
select * from later  -- noqa: AM04
