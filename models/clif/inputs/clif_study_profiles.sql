-- Who the patient of each stay is, and how long they were followed: a year if the site knows of later deaths, and
-- otherwise to discharge. CLIF has no insurance or marital status.
with admissions as (
    select
        *,
        extract(year from admittime) - floor(age) as birth_year
    from {{ ref('clif_admissions') }}
),

-- A patient's calendar has the number of the first of their hospitalizations.
calendars as (
    select
        subject_id,
        min(admission_id) as calendar_id,
        min(birth_year) filter (where birth_year between 1 and 9999) as birth_year
    from admissions
    group by subject_id
),

stays as (
    select
        stays.*,
        ends.died_in_hospital,
        dates.is_followed,
        {{ calendar_days('dates.entry_date', 'dates.death_date') }} as dates_to_death,
        {{ elapsed('day', 'stays.intime', 'ends.endtime') }} as days_to_end,
        {{ elapsed('day', 'stays.intime', 'times.dischtime') }} as days_to_discharge
    from {{ ref('clif_stays') }} as stays
    inner join {{ ref('clif_admission_ends') }} as ends on stays.hadm_id = ends.hadm_id
    inner join {{ ref('clif_follow_up') }} as dates on stays.stay_id = dates.stay_id
    inner join {{ ref('clif_study_times') }} as times on stays.stay_id = times.stay_id
)

select
    stays.stay_id,
    statures.height,
    case when patients.ethnicity = 'hispanic' then patients.ethnicity else patients.race end as race,
    stays.first_unit as unit,
    cast(null as {{ text_type() }}) as insurance,
    cast(null as {{ text_type() }}) as marital_status,
    cast(null as {{ text_type() }}) as stay_type,
    case
        when stays.is_followed then {{ as_double('stays.dates_to_death') }}
        when stays.died_in_hospital then stays.days_to_end
    end as days_to_death,
    case
        when stays.is_followed then {{ as_double(365) }}
        when stays.died_in_hospital then stays.days_to_end
        when not stays.died_in_hospital then stays.days_to_discharge
    end as follow_up_days,
    cast(calendars.calendar_id as bigint) as calendar_id,
    stays.intime as entry_time,
    {{ new_year('cast(calendars.birth_year as integer)') }} as birth_time,
    deaths.death_time
from stays
left join calendars on stays.subject_id = calendars.subject_id
left join {{ ref('clif_patients') }} as patients on stays.subject_id = patients.subject_id
left join {{ ref('clif_deaths') }} as deaths on stays.subject_id = deaths.subject_id
left join {{ ref('clif_statures') }} as statures on stays.stay_id = statures.stay_id
