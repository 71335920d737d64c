-- Each vasoactive infusion, recorded when charted. A dose without a weight of its own takes the admission weight,
-- since the concepts' weights are filled backwards.
with admission_weights as (
    select
        stays.stay_id,
        stays.admittime as starttime,
        stays.outtime as endtime,
        recorded.weight
    from {{ ref('eicu_weights') }} as recorded
    inner join {{ ref('eicu_study_times') }} as stays on recorded.patientunitstayid = stays.stay_id
    where recorded.source_table = 'patient' and {{ is_plausible_weight('recorded.weight') }}
),

held as (
    with doses as (
        {{ charted_doses('admission_weights') }}
    ),

    {{ held_infusions() }}
),

infusions as (
    select
        *,
        starttime as recorded_at
    from held
)

{{ infusions_in_hours('infusions', ref('eicu_stays')) }}
