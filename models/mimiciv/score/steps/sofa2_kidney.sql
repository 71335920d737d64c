-- What SOFA-2's kidney scores on each day, beside the laboratory's results: the lowest urine rates, and dialysis.

-- A rate belongs to the day on which it ends.
with urine as (
    select
        days.stay_id,
        days.icu_day,
        min(rates.urine_6h) as urine_6h,
        min(rates.urine_12h) as urine_12h,
        min(rates.urine_24h) as urine_24h
    from {{ ref('sofa2_urine_rates') }} as rates
    inner join {{ ref('sofa2_days') }} as days
        on
            rates.stay_id = days.stay_id
            and days.calendar_day = {{ day_of('rates.charttime') }}
            and rates.charttime between days.counts_from and days.endtime
    group by days.stay_id, days.icu_day
),

-- Intermittent dialysis counts for 72 hours (by default) after it ends.
treatments as (
    select
        *,
        case
            when therapy = 'intermittent' then endtime + {{ option('sofa2_dialysis_hold_hours') }} * interval '1' hour
            else endtime
        end as counts_until
    from {{ ref('dialysis_treatments') }}
),

-- A sign without a length counts on its day, any other on each day that it overlaps for some time, and chronic dialysis
-- on every day of the stay.
dialysis as (
    select
        days.stay_id,
        days.icu_day
    from treatments
    inner join {{ ref('sofa2_days') }} as days
        on
            treatments.stay_id = days.stay_id
            and days.calendar_day = {{ day_of('treatments.starttime') }}
            and treatments.starttime between days.counts_from and days.endtime
    where treatments.starttime = treatments.endtime
    union distinct
    select
        days.stay_id,
        days.icu_day
    from treatments
    inner join {{ ref('icu_days') }} as days
        on
            treatments.stay_id = days.stay_id
            and treatments.starttime < days.endtime and treatments.counts_until > days.starttime
    where treatments.counts_until > treatments.starttime
    union distinct
    select
        days.stay_id,
        days.icu_day
    from treatments
    inner join {{ ref('icu_days') }} as days on treatments.stay_id = days.stay_id
    where treatments.therapy = 'chronic'
)

select
    days.stay_id,
    days.icu_day,
    urine.urine_6h,
    urine.urine_12h,
    urine.urine_24h,
    dialysis.stay_id is not null as has_dialysis
from {{ ref('icu_days') }} as days
left join urine on days.stay_id = urine.stay_id and days.icu_day = urine.icu_day
left join dialysis on days.stay_id = dialysis.stay_id and days.icu_day = dialysis.icu_day
