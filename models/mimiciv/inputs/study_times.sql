-- Each stay's identifiers and bounds, for the study tables. Kidney injury is followed along the whole admission.
with stays as (
    select
        stays.stay_id,
        cast(stays.subject_id as {{ text_type() }}) as patient_id,
        stays.hadm_id as admission_id,
        stays.hadm_id as timeline_id,
        stays.intime,
        stays.outtime,
        stays.window_end as first_day_end,
        least(admissions.admittime, stays.intime) as admittime,
        greatest(admissions.dischtime, stays.outtime) as dischtime,
        row_number() over (partition by stays.subject_id order by stays.intime, stays.stay_id) as nth_of_patient,
        row_number() over (
            partition by stays.subject_id, stays.hadm_id order by stays.intime, stays.stay_id
        ) as nth_of_admission
    from {{ ref('first_days') }} as stays
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
),

spans as (
    select
        *,
        -- The emergency department's results and drugs precede the admission.
        admittime - interval '{{ option("emergency_hours") }}' hour as span_start,
        -- A stay whose end is unknown is followed for a year.
        coalesce(dischtime, admittime + interval '8760' hour) as span_end
    from stays
)

select * from spans
