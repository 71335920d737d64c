-- Septic shock in each Sepsis-3 event: the shared rule septic_shock, with eICU's offsets and the evidence of infection.
select
    shock.stay_id as patientunitstayid,
    {{ offset_of('shock.sepsis_time') }} as sepsis_offset,
    -- A hospital that sends no infusions cannot show that there was no shock.
    case
        when {{ hospital_feeds(ref('stg_eicu_infusiondrug'), 'shock.stay_id') }} = 1 then shock.septic_shock
    end as septic_shock,
    {{ offset_of('shock.shock_time') }} as shock_offset,
    {{ offset_of('shock.vasopressor_time') }} as vasopressor_offset,
    {{ offset_of('shock.lactate_time') }} as lactate_offset,
    shock.lactate,
    shock.lactate_measured,
    sepsis.evidence
from {{ ref('eicu_common_septic_shock') }} as shock
inner join {{ ref('eicu_sepsis3') }} as sepsis on shock.stay_id = sepsis.patientunitstayid
