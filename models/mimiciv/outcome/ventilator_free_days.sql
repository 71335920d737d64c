-- Days alive and off invasive ventilation in the 28 from its start (Schoenfeld 2002, Yehya 2019).
-- Ventilation in the patient's later stays counts too. A stay without any of its own has no row.

-- By default both count: recorded procedures, and episodes from the chart.
with recorded as (
    select
        stay_id,
        starttime,
        endtime,
        'procedure' as seen_in
    from {{ ref('ventilation_procedures') }}
    where is_invasive
    union all
    select
        stay_id,
        starttime,
        endtime,
        'charted' as seen_in
    from {{ ref('invasive_ventilation') }}
),

chosen as (
    select * from recorded
    {% if option('vfd_source') != 'both' %}
    where seen_in = '{{ option('vfd_source') }}'
    {% endif %}
),

intervals as (
    select
        stays.subject_id,
        stays.hadm_id,
        recorded.stay_id,
        recorded.starttime,
        recorded.endtime,
        -- Ventilation up to leaving the ICU, and soon after that the hospital, is taken to have gone on elsewhere.
        recorded.endtime >= stays.outtime - interval '1' hour
        and admissions.dischtime <= stays.outtime + interval '6' hour
        and outcomes.hospital_mortality = 0 as left_ventilated
    from chosen as recorded
    inner join {{ ref('stg_icustays') }} as stays on recorded.stay_id = stays.stay_id
    inner join {{ ref('outcomes') }} as outcomes on stays.stay_id = outcomes.stay_id
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
    where recorded.endtime > recorded.starttime
),

starts as (
    select
        subject_id,
        hadm_id,
        stay_id,
        min(starttime) as vent_start,
        min(starttime) + 28 * interval '24' hour as horizon
    from intervals
    group by subject_id, hadm_id, stay_id
),

-- For each stay, the intervals of all the patient's stays, cut to begin no earlier than its own first.
followed as (
    select
        starts.stay_id,
        starts.horizon,
        greatest(intervals.starttime, starts.vent_start) as starttime,
        intervals.endtime,
        intervals.left_ventilated
    from starts
    inner join intervals on starts.subject_id = intervals.subject_id and starts.vent_start < intervals.endtime
),

preceded as (
    select
        *,
        max(endtime) over (
            partition by stay_id order by starttime, endtime rows between unbounded preceding and 1 preceding
        ) as previous_end
    from followed
),

-- A pause of less than 48 hours (by default) is no liberation: it counts as ventilated, and the period goes on.
numbered as (
    select
        *,
        sum(
            case when starttime < previous_end + {{ option('vfd_gap_hours') }} * interval '1' hour then 0 else 1 end
        ) over (partition by stay_id order by starttime, endtime) as nth_period
    from preceded
),

joined as (
    select
        *,
        min(starttime) over (partition by stay_id, nth_period) as period_start,
        max(endtime) over (partition by stay_id, nth_period) as period_end
    from numbered
),

-- Only a period that starts before the horizon counts. Days have their fraction.
periods as (
    select
        stay_id,
        period_end,
        {{ elapsed('day', 'period_start', 'least(period_end, horizon)') }} as days,
        bool_or(endtime = period_end and left_ventilated) as left_ventilated,
        row_number() over (partition by stay_id order by period_end desc) as recency
    from joined
    where period_start < horizon
    group by stay_id, horizon, period_start, period_end
),

courses as (
    select
        starts.subject_id,
        starts.hadm_id,
        starts.stay_id,
        starts.vent_start,
        max(periods.period_end) as liberation_time,
        {% if option('vfd_counting') == 'sum' %}
        {{ exact_sum('periods.days') }} as ventilator_days,
        {% else %}
        -- By default, the free days between periods earn nothing.
        least({{ elapsed('day', 'starts.vent_start', 'max(periods.period_end)') }}, 28) as ventilator_days,
        {% endif %}
        -- By the difference of the two dates, in hospital or after it.
        case when {{ calendar_days('starts.vent_start', 'outcomes.death_date') }} <= 28 then 1 else 0 end as died_28d,
        case when bool_or(periods.recency = 1 and periods.left_ventilated) then 1 else 0 end as discharged_ventilated
    from starts
    inner join periods on starts.stay_id = periods.stay_id
    inner join {{ ref('outcomes') }} as outcomes on starts.stay_id = outcomes.stay_id
    group by starts.subject_id, starts.hadm_id, starts.stay_id, starts.vent_start, outcomes.death_date
)

select
    *,
    case
        when died_28d = 1 then 0
        {% if option('vfd_discharged_ventilated') == 'zero' %}
        -- By default, a patient who leaves hospital on the ventilator has none either.
        when discharged_ventilated = 1 then 0
        {% endif %}
        else 28 - ventilator_days
    end as vfd_28
from courses
