-- The stays of patients on chronic dialysis: by the past history, the problem list or the treatment list (the seed
-- eicu_treatments) of this stay, or of an earlier one of the hospital admission.
with treatments as (
    {{ treatments_for('chronic_dialysis') }}
),

conditions as (
    {{ known_conditions('chronic_dialysis') }}
),

codes as (
    {{ coded_conditions('chronic_dialysis', ref('eicu_diagnosis_codes'), by='icd_code') }}
),

-- The past history has no time.
recorded as (
    select
        patientunitstayid,
        treatmentoffset as chartoffset
    from treatments
    union all
    select
        patientunitstayid,
        null as chartoffset
    from conditions
    union all
    select
        problems.patientunitstayid,
        problems.diagnosisoffset as chartoffset
    from {{ ref('stg_eicu_diagnosis') }} as problems
    inner join conditions on problems.patientunitstayid = conditions.patientunitstayid
    inner join codes on position(codes.icd_code in replace(problems.icd9code, '.', '')) > 0
)

select
    stays.patientunitstayid as stay_id,
    {{ at_offset(
        'min(case when known.patientunitstayid = stays.patientunitstayid then recorded.chartoffset end)'
    ) }} as recorded_at
from recorded
inner join {{ ref('stg_eicu_patient') }} as known on recorded.patientunitstayid = known.patientunitstayid
-- The later a stay, the further back its hospital admission lies.
inner join {{ ref('stg_eicu_patient') }} as stays
    on
        known.patienthealthsystemstayid = stays.patienthealthsystemstayid
        and (known.patientunitstayid = stays.patientunitstayid or known.hospitaladmitoffset > stays.hospitaladmitoffset)
group by stays.patientunitstayid
