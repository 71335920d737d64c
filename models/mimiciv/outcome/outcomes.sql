-- Death and readmission after each ICU stay. Days are calendar days. The horizons are in macros/clinical/outcomes.sql.
{% set rules = outcome_rules() %}
{% set index_time = {'icu': 'stays.intime', 'hospital': 'admissions.admittime'}[option('outcome_index')] %}
{% set last_icu_death = add_hours('stays.outtime', option('icu_death_grace_hours')) %}

with deaths as (
    select
        patients.subject_id,
        coalesce(
            cast(min(admissions.deathtime) as date),
            patients.dod,
            cast(min(case when admissions.hospital_expire_flag = 1 then admissions.dischtime end) as date)
        ) as death_date
    from {{ ref('stg_patients') }} as patients
    left join {{ ref('stg_admissions') }} as admissions on patients.subject_id = admissions.subject_id
    group by patients.subject_id, patients.dod
),

icu_returns as (
    {{ icu_readmissions(ref('stg_icustays')) }}
),

hospital_returns as (
    select distinct admissions.hadm_id
    from {{ ref('stg_admissions') }} as admissions
    inner join {{ ref('stg_admissions') }} as later
        on
            admissions.subject_id = later.subject_id
            and admissions.hadm_id <> later.hadm_id
            and admissions.dischtime <= later.admittime
            and later.admittime <= {{ add_hours('admissions.dischtime', 24 * rules.hospital_readmission_days) }}
    where not {{ is_planned('later.admission_type') }} or {{ option_is('readmission_unplanned_only', 'false') }}
),

facts as (
    select
        stays.*,
        admissions.dischtime,
        deaths.death_date,
        {{ calendar_days(index_time, 'deaths.death_date') }} as days_to_death,
        admissions.hospital_expire_flag = 1 or admissions.deathtime is not null as died_in_hospital,
        stays.intime = max(stays.intime) over (partition by stays.hadm_id)
        and (stays.outtime is null or coalesce(admissions.deathtime, admissions.dischtime) <= {{ last_icu_death }})
            as ended_in_icu,
        icu_returns.hours as hours_to_return,
        hospital_returns.hadm_id is not null as is_readmitted
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
    left join deaths on stays.subject_id = deaths.subject_id
    left join icu_returns on stays.stay_id = icu_returns.stay_id
    left join hospital_returns on stays.hadm_id = hospital_returns.hadm_id
)

select
    subject_id,
    hadm_id,
    stay_id,
    death_date,
    {{ as_flag('died_in_hospital and ended_in_icu') }} as icu_mortality,
    {{ as_flag('died_in_hospital') }} as hospital_mortality,
    {% for days in rules.mortality_days %}
    {{ as_flag('days_to_death <= ' ~ days, unless='days_to_death < 0') }} as mortality_{{ days }}d,
    {% endfor %}
    case
        when coalesce(days_to_death, 0) >= 0 then least(days_to_death, {{ rules.follow_up_days }})
    end as survival_days,
    {{ as_flag('days_to_death < 0') }} as death_conflict,
    {{ icu_readmission_columns('hours_to_return', unless='(died_in_hospital and ended_in_icu) or outtime is null') }},
    {{ as_flag('is_readmitted', unless='died_in_hospital or dischtime is null') }} as hospital_readmission_30d
from facts
