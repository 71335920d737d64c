-- What SOFA-2's kidney scores on each day, beside the laboratory's results: the lowest urine rates, and dialysis.

-- The urine in mL at each charting time, from ICU entry to exit.
with records as (
    select
        entries.stay_id,
        entries.starttime as charttime,
        {{ exact_sum('entries.volume') }} as volume
    from {{ ref('fluid_entries') }} as entries
    inner join {{ ref('stg_icustays') }} as stays
        on entries.stay_id = stays.stay_id and entries.starttime between stays.intime and stays.outtime
    where entries.measure = 'urine'
    group by entries.stay_id, entries.starttime
),

collected as (
    select
        records.stay_id,
        records.charttime,
        {{ exact_sum('records.volume', over='partition by records.stay_id order by records.charttime') }} as so_far,
        -- In kg: the admission weight, or else the first day's mean, if it is within the seed plausible_limits.
        case
            when {{ within_plausible_limits('weight', as_compared('weights.weight_admit')) }} then weights.weight_admit
            when {{ within_plausible_limits('weight', as_compared('weights.weight')) }} then weights.weight
        end as weight
    from records
    inner join {{ ref('first_day_weight') }} as weights on records.stay_id = weights.stay_id
),

-- A rate goes back to the latest record that is at least its hours old, and counts the urine after that record.
-- No volume is negative, so the highest total of the old records is that of the latest.
looked_back as (
    select
        stay_id,
        charttime,
        weight,
        so_far - max(so_far) over old_6h as ml_6h,
        so_far - max(so_far) over old_12h as ml_12h,
        so_far - max(so_far) over old_24h as ml_24h,
        max(charttime) over old_6h as since_6h,
        max(charttime) over old_12h as since_12h,
        max(charttime) over old_24h as since_24h
    from collected
    window
        old_6h as (
            partition by stay_id order by charttime range between unbounded preceding and interval '6' hour preceding
        ),
        old_12h as (
            partition by stay_id order by charttime range between unbounded preceding and interval '12' hour preceding
        ),
        old_24h as (
            partition by stay_id order by charttime range between unbounded preceding and interval '24' hour preceding
        )
),

-- In mL/kg/h, over the time that really passed. Without so old a record, or without a weight, there is no rate.
rates as (
    select
        stay_id,
        charttime,
        ml_6h / {{ elapsed('hour', 'since_6h', 'charttime') }} / weight as urine_6h,
        ml_12h / {{ elapsed('hour', 'since_12h', 'charttime') }} / weight as urine_12h,
        ml_24h / {{ elapsed('hour', 'since_24h', 'charttime') }} / weight as urine_24h
    from looked_back
),

-- A rate belongs to the day on which it ends.
urine as (
    select
        days.stay_id,
        days.icu_day,
        min(rates.urine_6h) as urine_6h,
        min(rates.urine_12h) as urine_12h,
        min(rates.urine_24h) as urine_24h
    from rates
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

-- Rates are rounded to 4 decimals.
select
    days.stay_id,
    days.icu_day,
    {{ as_compared('urine.urine_6h') }} as urine_6h,
    {{ as_compared('urine.urine_12h') }} as urine_12h,
    {{ as_compared('urine.urine_24h') }} as urine_24h,
    dialysis.stay_id is not null as has_dialysis
from {{ ref('icu_days') }} as days
left join urine on days.stay_id = urine.stay_id and days.icu_day = urine.icu_day
left join dialysis on days.stay_id = dialysis.stay_id and days.icu_day = dialysis.icu_day
