-- The patient of each stay, with race and unit in groups that the databases share, and survival from ICU entry.
with profiles as (
    {{ of_each_source('study_profiles') }}
),

races as (
    {{ words_of('race', 'profiles', 'race') }}
),

units as (
    {{ words_of('unit_type', 'profiles', 'unit') }}
),

-- A death before ICU entry is a conflict in the data, and leaves survival unknown.
followed as (
    select
        *,
        case
            when days_to_death < 0 then null
            when days_to_death <= follow_up_days then 1
            when follow_up_days is not null then 0
        end as survival_event
    from profiles
)

select
    followed.source,
    followed.stay_id,
    followed.height,
    coalesce(races.value, 'unknown') as race_group,
    units.value as unit_type,
    followed.unit,
    followed.insurance,
    followed.marital_status,
    followed.stay_type,
    case followed.survival_event
        when 1 then followed.days_to_death
        when 0 then followed.follow_up_days
    end as survival_days,
    followed.survival_event,
    case when followed.survival_event is not null then followed.follow_up_days end as follow_up_days,
    followed.calendar_id,
    followed.entry_time,
    followed.birth_time,
    followed.death_time
from followed
left join races on followed.race = races.wording
left join units on followed.unit = units.wording
