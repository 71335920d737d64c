-- Who the patient of each stay of MIMIC-IV is, and how long they were followed.
-- MIMIC-IV knows the date of death for a year after the last discharge (Johnson 2023).
with deaths as (
    select
        subject_id,
        min(deathtime) as deathtime
    from {{ ref('stg_admissions') }}
    -- Midnight stands for an unknown time of that day.
    where deathtime > cast(cast(deathtime as date) as timestamp)
    group by subject_id
),

births as (
    select
        subject_id,
        cast(anchor_year as bigint) - anchor_age as birth_year
    from {{ ref('stg_patients') }}
)

select
    stays.stay_id,
    heights.height,
    admissions.race,
    stays.first_careunit as unit,
    admissions.insurance,
    admissions.marital_status,
    cast(null as {{ text_type() }}) as stay_type,
    {{ as_double(calendar_days('stays.intime', 'outcomes.death_date')) }} as days_to_death,
    {{ as_double(365) }} as follow_up_days,
    cast(stays.subject_id as bigint) as calendar_id,
    stays.intime as entry_time,
    case
        when births.birth_year between 1 and 9999 then {{ new_year('cast(births.birth_year as integer)') }}
    end as birth_time,
    case
        when cast(deaths.deathtime as date) = outcomes.death_date then deaths.deathtime
        else cast(outcomes.death_date as timestamp) + interval '86399' second
    end as death_time
from {{ ref('stg_icustays') }} as stays
left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
left join {{ ref('stay_heights') }} as heights on stays.stay_id = heights.stay_id
left join {{ ref('outcomes') }} as outcomes on stays.stay_id = outcomes.stay_id
left join births on stays.subject_id = births.subject_id
left join deaths on stays.subject_id = deaths.subject_id
