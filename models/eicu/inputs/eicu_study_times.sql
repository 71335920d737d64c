-- Each stay's identifiers and bounds, for the study tables. eICU dates an admission only by its year, so a patient's
-- admissions of one year and age are in the order of their identifiers, but one that ended in death is the last.
-- Each stay is a timeline of its own.
with admissions as (
    select
        patient.patienthealthsystemstayid,
        max(case when 'Expired' in (patient.hospitaldischargestatus, patient.unitdischargestatus) then 1 else 0 end)
            as died,
        min(patient.hospitaldischargeyear) as discharge_year,
        min(stays.age) as age
    from {{ ref('eicu_stays') }} as stays
    inner join {{ ref('stg_eicu_patient') }} as patient on stays.stay_id = patient.patientunitstayid
    group by patient.patienthealthsystemstayid
),

stays as (
    select
        stays.stay_id,
        patient.uniquepid as patient_id,
        patient.patienthealthsystemstayid as admission_id,
        stays.stay_id as timeline_id,
        stays.intime,
        stays.outtime,
        stays.window_end as first_day_end,
        least({{ at_offset('patient.hospitaladmitoffset') }}, stays.intime) as admittime,
        greatest({{ at_offset('patient.hospitaldischargeoffset') }}, stays.outtime) as dischtime,
        -- Within an admission, the stay that began sooner after it comes first.
        row_number() over (
            partition by patient.uniquepid
            order by
                admissions.died nulls last, admissions.discharge_year nulls last, admissions.age nulls last,
                patient.patienthealthsystemstayid, -patient.hospitaladmitoffset nulls last, stays.stay_id
        ) as nth_of_patient,
        row_number() over (
            partition by patient.uniquepid, patient.patienthealthsystemstayid
            order by -patient.hospitaladmitoffset nulls last, stays.stay_id
        ) as nth_of_admission
    from {{ ref('eicu_common_first_days') }} as stays
    inner join {{ ref('stg_eicu_patient') }} as patient on stays.stay_id = patient.patientunitstayid
    left join admissions on patient.patienthealthsystemstayid = admissions.patienthealthsystemstayid
),

spans as (
    select
        *,
        -- Copied by `make generate` from study_times, step spans.
        -- The emergency department's results and drugs precede the admission.
        admittime - interval '{{ option("emergency_hours") }}' hour as span_start,
        -- A stay whose end is unknown is followed for a year.
        coalesce(dischtime, admittime + interval '8760' hour) as span_end
        -- End of the copy.
    from stays
)

select * from spans
