-- The first Sepsis-3 event of each stay: suspected infection with organ dysfunction around it (Singer 2016).
{% set rules = sepsis3_rules() %}
{% set window_start = add_hours('suspected_infection_time', -rules.hours_before) %}
{% set window_end = add_hours('suspected_infection_time', rules.hours_after) %}

with suspicions as (
    select
        subject_id,
        stay_id,
        antibiotic_time,
        culture_time,
        suspected_infection_time,
        {{ window_start }} as window_start,
        {{ window_end }} as window_end,
        {{ each_day(window_start, window_end) }} as calendar_day
    from {{ ref('suspicion_of_infection') }}
    where stay_id is not null and suspected_infection_time is not null
),

events as (
    select
        suspicions.subject_id,
        suspicions.stay_id,
        suspicions.antibiotic_time,
        suspicions.culture_time,
        suspicions.suspected_infection_time,
        sofa.endtime as sofa_time,
        sofa.sofa_24hours as sofa_score,
        {% for organ in sofa_organs() %}
        sofa.{{ organ }}_24hours as {{ organ }},
        {% endfor %}
        row_number() over (
            partition by suspicions.stay_id
            order by
                suspicions.suspected_infection_time, suspicions.antibiotic_time, suspicions.culture_time, sofa.endtime
        ) as nth
    from suspicions
    inner join {{ ref('sofa') }} as sofa
        on
            suspicions.stay_id = sofa.stay_id
            and suspicions.calendar_day = {{ day_of('sofa.endtime') }}
            and sofa.endtime between suspicions.window_start and suspicions.window_end
    where sofa.sofa_24hours >= {{ rules.sofa_at_least }}
)

select
    subject_id,
    stay_id,
    antibiotic_time,
    culture_time,
    suspected_infection_time,
    sofa_time,
    sofa_score,
    {{ sofa_organs() | join(', ') }},
    true as sepsis3
from events
where nth = 1
