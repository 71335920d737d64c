-- The first Sepsis-3 event of each stay (Singer 2016), with the evidence that its infection rests on.
-- The rule is in macros/clinical/sepsis.sql.
with suspicions as (
    select
        stays.stay_id,
        infection.ab_id,
        {{ at_offset('infection.antibiotic_offset') }} as antibiotic_time,
        {{ at_offset('infection.culture_offset') }} as culture_time,
        {{ at_offset('infection.suspected_infection_offset') }} as suspected_infection_time,
        infection.evidence
    from {{ ref('eicu_suspicion_of_infection') }} as infection
    inner join {{ ref('eicu_stays') }} as stays on infection.patientunitstayid = stays.stay_id
    where
        (infection.antibiotic_offset >= 0 or {{ option_is('antibiotics_before_icu', 'counted') }})
        and {{ at_offset('infection.antibiotic_offset') }} < stays.outtime
),

hourly_sofa as (
    select
        *,
        patientunitstayid as stay_id,
        {{ at_offset('endoffset') }} as endtime
    from {{ ref('eicu_sofa') }}
),

events as (
    {{ first_sepsis_events('suspicions', 'hourly_sofa') }}
)

select
    events.stay_id as patientunitstayid,
    {{ offset_of('events.antibiotic_time') }} as antibiotic_offset,
    {{ offset_of('events.culture_time') }} as culture_offset,
    {{ offset_of('events.suspected_infection_time') }} as suspected_infection_offset,
    hourly_sofa.endoffset as sofa_offset,
    events.sofa_score,
    events.{{ sofa_organs() | join(', events.') }},
    true as sepsis3,
    events.evidence,
    {{ 'hourly_sofa.' ~ sofa_organs() | join('_measured, hourly_sofa.') ~ '_measured' }}
from events
inner join hourly_sofa on events.stay_id = hourly_sofa.stay_id and events.sofa_time = hourly_sofa.endtime
