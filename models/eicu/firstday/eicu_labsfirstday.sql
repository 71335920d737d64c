-- Extremes of routine laboratory results up to the end of the first day, however long before admission.
-- Every revision counts. Tests and valid ranges are in the seed eicu_lab_items.
with results as (
    {{ eicu_lab_readings('labsfirstday', options=['implausible_values', 'true_zeros']) }}
)

select
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    patient.patientunitstayid,
    {{ pivot_extremes([
        'aniongap', 'albumin', 'bands', 'bicarbonate', 'hco3', 'bilirubin', 'creatinine', 'chloride', 'glucose',
        'hematocrit', 'hemoglobin', 'lactate', 'platelet', 'potassium', 'ptt', 'inr', 'pt', 'sodium', 'bun', 'wbc',
    ]) }}
from {{ ref('stg_eicu_patient') }} as patient
left join results
    on patient.patientunitstayid = results.patientunitstayid and results.labresultoffset <= {{ minutes_in_first_day() }}
group by patient.uniquepid, patient.patienthealthsystemstayid, patient.patientunitstayid
