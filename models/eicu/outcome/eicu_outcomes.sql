-- Death and return to an ICU within each stay's hospital admission. eICU knows nothing of the time after discharge.
-- Stays are compared on the admission's clock, since each has its own offsets.
with admission_stays as (
    select
        patientunitstayid as stay_id,
        patienthealthsystemstayid as hadm_id,
        {{ at_offset('-hospitaladmitoffset') }} as intime,
        {{ at_offset('unitdischargeoffset - hospitaladmitoffset') }} as outtime
    from {{ ref('stg_eicu_patient') }}
),

icu_returns as (
    {{ icu_readmissions('admission_stays') }}
)

select
    patient.patientunitstayid,
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    {{ died_in_hospital('patient.unitdischargestatus') }} as icu_mortality,
    case
        when patient.unitdischargestatus = 'Expired' then 1
        else {{ died_in_hospital('patient.hospitaldischargestatus') }}
    end as hospital_mortality,
    case
        when patient.unitdischargestatus = 'Expired' then patient.unitdischargeoffset
        when patient.hospitaldischargestatus = 'Expired' then patient.hospitaldischargeoffset
    end as death_offset,
    {{ icu_readmission_columns(
        'icu_returns.hours', unless="patient.unitdischargestatus = 'Expired' or patient.unitdischargeoffset is null"
    ) }}
from {{ ref('stg_eicu_patient') }} as patient
left join icu_returns on patient.patientunitstayid = icu_returns.stay_id
