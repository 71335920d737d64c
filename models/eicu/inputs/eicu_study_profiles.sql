-- Who the patient of each stay of eICU is. Follow-up ends at hospital discharge. eICU has no dates, so each hospital
-- admission has a calendar of its own, which starts at one made-up midnight.
with events as (
    select
        patientunitstayid as stay_id,
        'admissionheight' as item,
        admissionheight as raw,
        '' as qualifier
    from {{ ref('stg_eicu_patient') }}
),

readings as (
    {{ variable_readings('patient', 'events') }}
),

heights as (
    select
        stay_id,
        min(value) as height
    from readings
    where variable = 'height' and {{ as_compared('value') }} between low and high
    group by stay_id
),

-- The time of discharge stands in for that of death.
ends as (
    select
        times.stay_id,
        times.intime,
        outcomes.hospital_mortality,
        case when outcomes.icu_mortality = 1 then times.outtime else times.dischtime end as last_seen
    from {{ ref('eicu_study_times') }} as times
    inner join {{ ref('eicu_outcomes') }} as outcomes on times.stay_id = outcomes.patientunitstayid
),

followed as (
    select
        ends.stay_id,
        ends.hospital_mortality,
        {{ elapsed('day', 'ends.intime', 'ends.last_seen') }} as days,
        coalesce(moved.intime, ends.intime) as entry_time,
        {{ offset_of('ends.last_seen') }} as minutes
    from ends
    inner join {{ ref('eicu_admission_stays') }} as moved on ends.stay_id = moved.stay_id
)

select
    stays.stay_id,
    heights.height,
    patient.ethnicity as race,
    patient.unittype as unit,
    cast(null as {{ text_type() }}) as insurance,
    cast(null as {{ text_type() }}) as marital_status,
    patient.unitstaytype as stay_type,
    case when followed.hospital_mortality = 1 then followed.days end as days_to_death,
    case when followed.hospital_mortality is not null then followed.days end as follow_up_days,
    cast(patient.patienthealthsystemstayid as bigint) as calendar_id,
    followed.entry_time,
    case
        when stays.age between 0 and 150 then {{ new_year('cast(2000 - floor(stays.age) as integer)') }}
    end as birth_time,
    case
        when followed.hospital_mortality = 1 then followed.entry_time + followed.minutes * interval '1' minute
    end as death_time
from {{ ref('eicu_stays') }} as stays
inner join {{ ref('stg_eicu_patient') }} as patient on stays.stay_id = patient.patientunitstayid
inner join followed on stays.stay_id = followed.stay_id
left join heights on stays.stay_id = heights.stay_id
