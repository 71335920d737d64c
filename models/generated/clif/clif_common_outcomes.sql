-- Written by `make generate` from models/mimiciv/outcome/outcomes.sql. Edit that, not this.
-- Death and readmission after each ICU stay. A patient who is followed and has no date of death is alive.

-- Another admission from discharge to exactly 30 days later, both included. By default a planned one counts too.
with hospital_returns as (
    select distinct admissions.hadm_id
    from {{ ref('clif_admission_ends') }} as admissions
    inner join {{ ref('clif_admission_ends') }} as later
        on
            admissions.subject_id = later.subject_id
            and admissions.hadm_id <> later.hadm_id
            and later.admittime between admissions.dischtime and admissions.dischtime + 30 * interval '24' hour
    {% if option('readmission_unplanned_only') == 'true' %}
    where not coalesce(later.is_planned, false)
    {% endif %}
),

facts as (
    select
        stays.*,
        admissions.dischtime,
        admissions.died_in_hospital,
        dates.death_date,
        dates.is_followed,
        -- The difference of the two dates. By default, day 0 is the date of ICU entry.
        {% if option('outcome_index') == 'icu' %}
        {{ calendar_days('dates.entry_date', 'dates.death_date') }} as days_to_death,
        {% else %}
        {{ calendar_days('dates.admission_date', 'dates.death_date') }} as days_to_death,
        {% endif %}
        -- The admission's last stay, if it has no exit or the admission ended by then. By default there is no grace.
        stays.intime = max(stays.intime) over (partition by stays.hadm_id)
        and (
            stays.outtime is null
            or admissions.endtime <= stays.outtime + {{ option('icu_death_grace_hours') }} * interval '1' hour
        ) as ended_in_icu,
        icu_returns.icu_readmission_hours,
        icu_returns.icu_readmission,
        icu_returns.icu_readmission_48h,
        hospital_returns.hadm_id is not null as is_readmitted
    from {{ ref('clif_stays') }} as stays
    left join {{ ref('clif_admission_ends') }} as admissions on stays.hadm_id = admissions.hadm_id
    left join {{ ref('clif_follow_up') }} as dates on stays.stay_id = dates.stay_id
    left join {{ ref('clif_common_icu_readmissions') }} as icu_returns on stays.stay_id = icu_returns.stay_id
    left join hospital_returns on stays.hadm_id = hospital_returns.hadm_id
),

judged as (
    select
        *,
        case
            when died_in_hospital and ended_in_icu then 1
            when died_in_hospital is not null or not ended_in_icu then 0
        end as icu_mortality,
        -- A death before day 0 is a conflict in the data. Without follow-up, the known deaths alone would mislead.
        days_to_death < 0 or not is_followed as is_unknown
    from facts
)

select
    subject_id,
    hadm_id,
    stay_id,
    death_date,
    icu_mortality,
    case when died_in_hospital then 1 when not died_in_hospital then 0 end as hospital_mortality,
    case when is_unknown then null when days_to_death <= 28 then 1 else 0 end as mortality_28d,
    case when is_unknown then null when days_to_death <= 90 then 1 else 0 end as mortality_90d,
    case when is_unknown then null when days_to_death <= 365 then 1 else 0 end as mortality_365d,
    case when is_unknown then null when days_to_death <= 365 then days_to_death else 365 end as survival_days,
    case when days_to_death < 0 then 1 else 0 end as death_conflict,
    icu_readmission_hours,
    -- Readmission is unknown, not 0, of a patient who died.
    case when coalesce(icu_mortality, 0) = 0 then icu_readmission end as icu_readmission,
    case when coalesce(icu_mortality, 0) = 0 then icu_readmission_48h end as icu_readmission_48h,
    case
        when died_in_hospital or dischtime is null then null
        when is_readmitted then 1
        else 0
    end as hospital_readmission_30d
from judged
