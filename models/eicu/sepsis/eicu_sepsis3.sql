-- The first Sepsis-3 event of each unit stay (Singer 2016). The rule is MIMIC-IV's model `sepsis3`. This gives it
-- eICU's id and offsets, the evidence that the infection rests on, and which organs had been measured.
with events as (
    select
        *,
        {{ offset_of('antibiotic_time') }} as antibiotic_offset,
        {{ offset_of('sofa_time') }} as sofa_offset
    from {{ ref('eicu_common_sepsis3') }}
),

-- Antibiotics of one time have one window, and so the same evidence.
infections as (
    select distinct
        patientunitstayid,
        antibiotic_offset,
        culture_offset,
        suspected_infection_offset,
        evidence
    from {{ ref('eicu_suspicion_of_infection') }}
)

select
    events.stay_id as patientunitstayid,
    events.antibiotic_offset,
    infections.culture_offset,
    infections.suspected_infection_offset,
    events.sofa_offset,
    events.sofa_score,
    events.respiration,
    events.coagulation,
    events.liver,
    events.cardiovascular,
    events.cns,
    events.renal,
    events.sepsis3,
    infections.evidence,
    sofa.respiration_measured,
    sofa.coagulation_measured,
    sofa.liver_measured,
    sofa.cardiovascular_measured,
    sofa.cns_measured,
    sofa.renal_measured
from events
inner join infections
    on events.stay_id = infections.patientunitstayid and events.antibiotic_offset = infections.antibiotic_offset
inner join {{ ref('eicu_sofa') }} as sofa
    on events.stay_id = sofa.patientunitstayid and events.sofa_offset = sofa.endoffset
