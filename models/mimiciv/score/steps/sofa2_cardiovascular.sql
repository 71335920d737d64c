-- What SOFA-2's circulation scores on each day: the highest doses in mcg/kg/min, the lowest mean pressure, and
-- mechanical support. Drugs combine only while they run together.

-- Any vasopressor or inotrope counts, but only in a sustained run of its own.
with sustained as (
    select * from {{ ref('infusion_runs') }}
    where run_of not in ('vasopressors', 'sedatives') and is_sustained
),

-- Each stay's time is cut into segments wherever one of these infusions starts or ends.
cuts as (
    select
        stay_id,
        starttime as cut_time
    from sustained
    union distinct
    select
        stay_id,
        endtime as cut_time
    from sustained
),

segments as (
    select
        stay_id,
        row_number() over in_order as segment,
        cut_time as starttime,
        lead(cut_time) over in_order as endtime
    from cuts
    window in_order as (partition by stay_id order by cut_time)
),

-- Each infusion, once for every segment that it covers.
running as (
    select
        sustained.stay_id,
        sustained.drug,
        sustained.vaso_rate,
        sustained.drug in ('norepinephrine', 'epinephrine') as is_in_dose,
        {{ each_integer('at_start.segment', 'at_end.segment - 1') }} as segment
    from sustained
    inner join segments as at_start on sustained.stay_id = at_start.stay_id and sustained.starttime = at_start.starttime
    inner join segments as at_end on sustained.stay_id = at_end.stay_id and sustained.endtime = at_end.starttime
),

-- Overlapping orders add up. A drug at an unknown dose runs, but adds nothing.
rates as (
    select
        stay_id,
        segment,
        {{ exact_sum('case when is_in_dose then vaso_rate end') }} as summed_dose,
        {{ exact_sum("case when drug = 'dopamine' then vaso_rate end") }} as dopamine,
        bool_or(is_in_dose) as has_dose,
        bool_or(not is_in_dose) as has_other,
        count(distinct drug) as drugs_running
    from running
    group by stay_id, segment
),

-- Charted rates are worked back from the volume, so one within 1% of a limit counts as set to it.
-- An unknown dose counts as just above 0.
regimens as (
    select
        segments.stay_id,
        segments.starttime,
        segments.endtime,
        case
            when {{ is_set_to('rates.summed_dose', 0.2) }} then 0.2
            when {{ is_set_to('rates.summed_dose', 0.4) }} then 0.4
            when rates.has_dose then coalesce(nullif(rates.summed_dose, 0), 0.000001)
        end as dose,
        case
            when {{ is_set_to('rates.dopamine', 20) }} then 20
            when {{ is_set_to('rates.dopamine', 40) }} then 40
            else rates.dopamine
        end as dopamine,
        rates.has_other,
        rates.drugs_running,
        {{ each_day('segments.starttime', 'segments.endtime') }} as calendar_day
    from segments
    inner join rates on segments.stay_id = rates.stay_id and segments.segment = rates.segment
),

-- A segment counts on each day that it overlaps for some time, however short.
drugs as (
    select
        days.stay_id,
        days.icu_day,
        max(regimens.dose) as dose,
        max(regimens.dose) filter (where regimens.has_other) as dose_with_other,
        max(regimens.dopamine) filter (where regimens.drugs_running = 1) as dopamine_alone,
        max(regimens.drugs_running) as drugs_running
    from regimens
    inner join {{ ref('sofa2_days') }} as days
        on
            regimens.stay_id = days.stay_id and regimens.calendar_day = days.calendar_day
            and regimens.starttime < days.endtime and regimens.endtime > days.starttime
    group by days.stay_id, days.icu_day
),

pressures as (
    select
        days.stay_id,
        days.icu_day,
        min(vitals.mbp) as mean_pressure
    from {{ ref('vitalsign') }} as vitals
    inner join {{ ref('sofa2_days') }} as days
        on
            vitals.stay_id = days.stay_id
            and days.calendar_day = {{ day_of('vitals.charttime') }}
            and vitals.charttime between days.counts_from and days.endtime
    where vitals.mbp is not null
    group by days.stay_id, days.icu_day
),

-- The chart's rows of the items that the seed chart_items lists for SOFA-2, each with its `measure`.
chart as (
    {{ chart_readings('sofa2') }}
),

-- Arterial ECMO, a balloon pump or an assist device: charted on the day, or in place for some of it.
support as (
    select
        days.stay_id,
        days.icu_day
    from chart
    inner join {{ ref('sofa2_days') }} as days
        on
            chart.stay_id = days.stay_id
            and days.calendar_day = {{ day_of('chart.charttime') }}
            and chart.charttime between days.counts_from and days.endtime
    where
        (chart.measure = 'ecmo_circuit' and chart.value in ('VA', 'VAV'))
        or (chart.measure = 'pump_reading' and chart.reading > 0)
        or chart.measure = 'pump_setting'
    union distinct
    select
        days.stay_id,
        days.icu_day
    from {{ ref('stg_procedureevents') }} as pumps
    inner join {{ ref('procedure_items') }} as items on pumps.itemid = items.itemid
    inner join {{ ref('icu_days') }} as days
        on pumps.stay_id = days.stay_id and pumps.starttime < days.endtime and pumps.endtime > days.starttime
    where items.concept = 'circulatory_pump' and pumps.endtime > pumps.starttime
)

select
    days.stay_id,
    days.icu_day,
    drugs.dose,
    drugs.dose_with_other,
    drugs.dopamine_alone,
    drugs.drugs_running,
    -- Rounded to 4 decimals.
    {{ as_compared('pressures.mean_pressure') }} as mean_pressure,
    support.stay_id is not null as has_mechanical_support
from {{ ref('icu_days') }} as days
left join drugs on days.stay_id = drugs.stay_id and days.icu_day = drugs.icu_day
left join pressures on days.stay_id = pressures.stay_id and days.icu_day = pressures.icu_day
left join support on days.stay_id = support.stay_id and days.icu_day = support.icu_day
