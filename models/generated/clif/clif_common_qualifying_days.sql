-- Written by `make generate` from models/mimiciv/sepsis/steps/qualifying_days.sql. Edit that, not this.
-- Each date of an admission on which a course of an antimicrobial begins, and whether the CDC's qualifying
-- antimicrobial days follow from it. Dates are numbers, as `day_of` gives them.

-- Vancomycin by mouth is not absorbed, so it is an agent of its own. Only the admission's dates count.
with given as (
    select
        spans.hadm_id,
        case
            when spans.agent = 'vancomycin' and not spans.is_parenteral then 'enteral vancomycin'
            else spans.agent
        end as agent,
        spans.is_parenteral,
        {{ each_integer(
            'greatest(spans.first_day, admissions.first_day)', 'least(spans.last_day, admissions.last_day)'
        ) }} as calendar_day
    from {{ ref('clif_antimicrobial_spans') }} as spans
    inner join {{ ref('clif_admission_dates') }} as admissions on spans.hadm_id = admissions.hadm_id
),

-- A course begins when the agent was given on neither of the two dates before.
days as (
    select
        hadm_id,
        agent,
        calendar_day,
        bool_or(is_parenteral) as is_parenteral,
        case
            when calendar_day - lag(calendar_day) over (partition by hadm_id, agent order by calendar_day) <= 2 then 0
            else 1
        end as begins_course
    from given
    group by hadm_id, agent, calendar_day
),

numbered as (
    select
        *,
        sum(begins_course) over (partition by hadm_id, agent order by calendar_day) as nth_course
    from days
),

-- It covers every date to its last, single missed days included.
courses as (
    select
        hadm_id,
        min(calendar_day) as first_day,
        max(calendar_day) as last_day,
        bool_or(begins_course = 1 and is_parenteral) as begins_parenteral
    from numbered
    group by hadm_id, agent, nth_course
),

-- Only the courses that begin on a date or after it count for that date.
beginnings as (
    select
        hadm_id,
        first_day,
        bool_or(begins_parenteral) as begins_parenteral,
        max(max(last_day)) over (partition by hadm_id order by first_day range between current row and 1 following)
        >= first_day + 1 as covers_second,
        max(max(last_day)) over (partition by hadm_id order by first_day range between current row and 2 following)
        >= first_day + 2 as covers_third,
        max(max(last_day)) over (partition by hadm_id order by first_day range between current row and 3 following)
        >= first_day + 3 as covers_fourth
    from courses
    group by hadm_id, first_day
),

-- The unbroken run of covered dates, counted no further than matters.
runs as (
    select
        *,
        case when not covers_second then 1 when not covers_third then 2 when not covers_fourth then 3 else 4 end as days
    from beginnings
)

select
    runs.hadm_id,
    runs.first_day as calendar_day,
    runs.begins_parenteral,
    -- Four days qualify. Before death, a hospice or another hospital, so do fewer that reach the day before discharge.
    runs.days >= 4 or (admissions.ends_early and runs.first_day + runs.days >= admissions.last_day) as qualifies
from runs
inner join {{ ref('clif_admission_dates') }} as admissions on runs.hadm_id = admissions.hadm_id
