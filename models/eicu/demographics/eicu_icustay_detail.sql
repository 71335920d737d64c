-- The patient, hospital and APACHE IV score of each unit stay.
with apache as (
    select
        patientunitstayid,
        -- APACHE writes -1 for a missing value.
        cast(floor(max(nullif(apachescore, {{ quirk_apache_sentinel(-1) }}))) as integer) as apache_iv
    from {{ ref('stg_eicu_apachepatientresult') }}
    where apacheversion = 'IV' and abs(apachescore) <= 2147483647
    group by patientunitstayid
),

height_readings as (
    select
        patientunitstayid,
        admissionheight as reading
    from {{ ref('stg_eicu_patient') }}
),

-- cm
heights as (
    select
        *,
        -- Copied by `make generate` from height, step judged: is_plausible.
        {{ rounded('reading', 2) }} > 120 and {{ rounded('reading', 2) }} < 230 as is_plausible
        -- End of the copy.
    from height_readings
)

select
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    patient.patientunitstayid,
    patient.unitvisitnumber,
    patient.hospitalid,
    hospital.region,
    patient.unittype,
    patient.hospitaladmitoffset,
    patient.hospitaldischargeoffset,
    0 as unitadmitoffset,
    patient.unitdischargeoffset,
    apache.apache_iv,
    patient.hospitaldischargeyear,
    patient.age,
    case patient.hospitaldischargestatus when 'Alive' then 0 when 'Expired' then 1 end as hosp_mort,
    case patient.gender when 'Female' then 0 when 'Male' then 1 end as gender,
    patient.ethnicity,
    case
        when heights.is_plausible {{ quirk_implausible_values__admission_height() }} then heights.reading
    end as admissionheight,
    -- In kg; NULL outside the limits for a weight in the seed plausible_limits.
    case
        when {{ is_plausible('weight', 'patient.admissionweight') }} then patient.admissionweight
    end as admissionweight,
    case
        when {{ is_plausible('weight', 'patient.dischargeweight') }} then patient.dischargeweight
    end as dischargeweight,
    -- Whole hours, cut towards zero.
    cast(sign(patient.unitdischargeoffset) * floor(abs(patient.unitdischargeoffset) / 60.0) as integer) as icu_los_hours
from {{ ref('stg_eicu_patient') }} as patient
left join {{ ref('stg_eicu_hospital') }} as hospital on patient.hospitalid = hospital.hospitalid
left join heights on patient.patientunitstayid = heights.patientunitstayid
left join apache on patient.patientunitstayid = apache.patientunitstayid
