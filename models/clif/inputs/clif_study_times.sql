-- Each stay's identifiers and bounds, for the study tables. Kidney injury is followed along the whole hospitalization.
with stays as (
    select
        stays.stay_id,
        stays.subject_id as patient_id,
        admissions.admission_id,
        admissions.admission_id as timeline_id,
        stays.intime,
        stays.outtime,
        stays.window_end as first_day_end,
        least(admissions.admittime, stays.intime) as admittime,
        -- A patient who has left the ICU may still be in hospital.
        case when admissions.dischtime is not null then greatest(admissions.dischtime, stays.outtime) end as dischtime,
        row_number() over (partition by stays.subject_id order by stays.intime, stays.stay_id) as nth_of_patient,
        row_number() over (partition by stays.hadm_id order by stays.intime, stays.stay_id) as nth_of_admission
    from {{ ref('clif_common_first_days') }} as stays
    inner join {{ ref('clif_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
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
