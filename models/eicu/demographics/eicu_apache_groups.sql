-- The broad group of each stay's APACHE IV admission diagnosis, from the seed eicu_diagnosis_groups.
select
    patient.patientunitstayid,
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    case
        when listed.diagnosis is not null then listed.diagnosis_group
        when patient.apacheadmissiondx is not null {{ quirk_unknown_values__diagnosis_group() }} then 'Other'
    end as apachedxgroup,
    patient.apacheadmissiondx
from {{ ref('stg_eicu_patient') }} as patient
left join {{ ref('eicu_diagnosis_groups') }} as listed on patient.apacheadmissiondx = listed.diagnosis
