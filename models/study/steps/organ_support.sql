-- Each stay's invasive ventilation and vasopressors between ICU entry and exit. Doses are in mcg/kg/min of
-- norepinephrine. Of the doses this says what the public macro `summarise_intervals` says of any intervals.

-- The peak dose is the highest that was held for this long: by default 60 minutes.
{% set held_seconds = 60 * option('infusion_min_minutes') %}

-- A stay without an exit has all that is recorded of it so far.
with stays as (
    select
        source,
        stay_id,
        intime,
        coalesce(outtime, span_end) as outtime,
        first_day_end
    from {{ ref('study_bounds') }}
),

episodes as (
    {{ of_each_source('invasive_ventilation') }}
),

doses as (
    {{ of_each_source('study_doses') }}
),

-- Here the first day runs from entry for 24 hours, or to exit if that is sooner. A dose of 0 is no vasopressor.
overlapping as (
    select
        stays.source,
        stays.stay_id,
        'ventilation' as summary,
        greatest(episodes.starttime, stays.intime) as starttime,
        least(episodes.endtime, stays.outtime) as endtime,
        {{ as_double('null') }} as dose
    from stays
    inner join episodes on stays.source = episodes.source and stays.stay_id = episodes.stay_id
    where episodes.starttime < stays.outtime and episodes.endtime > stays.intime
    union all
    select
        stays.source,
        stays.stay_id,
        'vasopressors' as summary,
        greatest(doses.starttime, stays.intime) as starttime,
        least(doses.endtime, stays.outtime) as endtime,
        {{ as_double('doses.dose') }} as dose
    from stays
    inner join doses on stays.source = doses.source and stays.stay_id = doses.stay_id
    where doses.starttime < stays.outtime and doses.endtime > stays.intime and (doses.dose > 0 or doses.dose is null)
    union all
    select
        stays.source,
        stays.stay_id,
        'first_day' as summary,
        greatest(doses.starttime, stays.intime) as starttime,
        least(doses.endtime, stays.outtime, stays.first_day_end) as endtime,
        {{ as_double('doses.dose') }} as dose
    from stays
    inner join doses on stays.source = doses.source and stays.stay_id = doses.stay_id
    where
        doses.starttime < least(stays.outtime, stays.first_day_end) and doses.endtime > stays.intime and doses.dose > 0
),

in_seconds as (
    select
        *,
        {{ clock_number('second', 'starttime') }} as from_second,
        {{ clock_number('second', 'endtime') }} as to_second
    from overlapping
),

-- Intervals with the same ends count once, with their highest dose. Others do not overlap.
pieces as (
    select
        source,
        stay_id,
        summary,
        from_second,
        to_second,
        to_second - from_second as seconds,
        max(dose) as dose,
        max(case when dose is null then 1 else 0 end) as dose_unknown
    from in_seconds
    where to_second > from_second
    group by source, stay_id, summary, from_second, to_second
),

durations as (
    select
        source,
        stay_id,
        sum(seconds) filter (where summary = 'ventilation') as ventilation_seconds,
        sum(seconds) filter (where summary = 'vasopressors') as vasopressor_seconds,
        max(dose_unknown) filter (where summary = 'vasopressors') as dose_unknown
    from pieces
    group by source, stay_id
),

-- From the start of each known dose: the known doses that start before it would have been held long enough.
looking_ahead as (
    select
        *,
        min(dose) over ahead as lowest_dose,
        sum(seconds) over ahead as seconds_covered,
        (max(to_second) over ahead) - from_second as seconds_spanned
    from pieces
    where dose is not null
    window
        ahead as (
            partition by source, stay_id, summary order by from_second
            range between current row and {{ [held_seconds - 1, 0] | max }} following
        )
),

-- Their lowest was held if they last long enough, and have no break.
held as (
    select
        *,
        case
            when seconds_covered >= {{ held_seconds }} and seconds_covered = seconds_spanned then lowest_dose
        end as held_dose
    from looking_ahead
),

-- The mean is weighted by time, over the time with a known dose.
summaries as (
    select
        source,
        stay_id,
        summary,
        max(held_dose) as peak_dose,
        {{ exact_sum('dose * seconds') }} / sum(seconds) as mean_dose
    from held
    group by source, stay_id, summary
)

select
    stays.source,
    stays.stay_id,
    case when durations.ventilation_seconds is null then 0 else 1 end as invasive_ventilation,
    {{ as_double('coalesce(durations.ventilation_seconds, 0)') }} / 3600 as ventilation_hours,
    case when durations.vasopressor_seconds is null then 0 else 1 end as vasopressor,
    {{ as_double('coalesce(durations.vasopressor_seconds, 0)') }} / 3600 as vasopressor_hours,
    coalesce(durations.dose_unknown, 0) as dose_unknown,
    whole_stay.peak_dose,
    first_day.peak_dose as first_day_peak_dose,
    whole_stay.mean_dose
from stays
left join durations on stays.source = durations.source and stays.stay_id = durations.stay_id
left join summaries as whole_stay
    on stays.source = whole_stay.source and stays.stay_id = whole_stay.stay_id and whole_stay.summary = 'vasopressors'
left join summaries as first_day
    on stays.source = first_day.source and stays.stay_id = first_day.stay_id and first_day.summary = 'first_day'
