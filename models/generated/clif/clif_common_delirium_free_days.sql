-- Written by `make generate` from models/mimiciv/outcome/delirium_free_days.sql. Edit that, not this.
-- Days alive without delirium or coma, of the 14 from ICU entry (Girard 2018).
-- Unassessed days and days after the stay are free, unless the patient was never screened in the 14.
with survival as (
    select
        stays.stay_id,
        -- A day is survived if death in hospital comes after its end. NULL if the outcome, or its time, is unknown.
        case
            when not deaths.died_in_hospital or deaths.death_time > stays.intime + 14 * interval '24' hour then 14
            when deaths.death_time is not null
                then cast(greatest(ceil({{ elapsed('day', 'stays.intime', 'deaths.death_time') }}) - 1, 0) as integer)
        end as days_alive
    from {{ ref('clif_stays') }} as stays
    inner join {{ ref('clif_hospital_deaths') }} as deaths on stays.stay_id = deaths.stay_id
),

counted as (
    select
        days.subject_id,
        days.hadm_id,
        days.stay_id,
        survival.days_alive,
        cast(count(*) filter (where days.status = 'delirium') as integer) as delirium_days,
        cast(count(*) filter (where days.status = 'coma') as integer) as coma_days,
        cast(count(*) filter (where days.status = 'not_assessed') as integer) as unassessed_days,
        count(*) filter (where days.status in ('delirium', 'coma') and days.icu_day <= survival.days_alive) as lost,
        bool_or(assessed.is_screened) as is_screened
    from {{ ref('clif_common_delirium_daily') }} as days
    inner join {{ ref('clif_common_assessed_days') }} as assessed using (stay_id, icu_day)
    inner join survival on days.stay_id = survival.stay_id
    where days.icu_day <= 14
    group by days.subject_id, days.hadm_id, days.stay_id, survival.days_alive
)

select
    subject_id,
    hadm_id,
    stay_id,
    delirium_days,
    coma_days,
    unassessed_days,
    case
        when unassessed_days > 0 and not is_screened then null
        {% if option('free_days_death') == 'zero' %}
        when days_alive < 14 then 0
        {% endif %}
        -- By default, a patient who dies keeps the free days before death.
        else cast(days_alive - lost as integer)
    end as free_days_14
from counted
