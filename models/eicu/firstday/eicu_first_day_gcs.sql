-- The first day's assessment with the lowest Glasgow Coma Scale total (Teasdale 1974); of equally low ones, the
-- earliest. Nothing is carried forward. A stay without any total has a row of NULLs.
with assessments as (
    select
        stays.stay_id,
        charted.chartoffset,
        charted.source,
        charted.is_untestable,
        charted.gcs as charted_total,
        {{ quirk_unknown_values__gcs('charted.gcsmotor', normal=6) }} as motor,
        {{ quirk_unknown_values__gcs('charted.gcsverbal', normal=5) }} as verbal,
        {{ quirk_unknown_values__gcs('charted.gcseyes', normal=4) }} as eyes
    from {{ ref('eicu_common_first_days') }} as stays
    left join {{ quirk_score_rules__eicu_gcs(ref('eicu_gcs_assessments'), nursing=ref('eicu_pivoted_gcs')) }} as charted
        on
            stays.stay_id = charted.patientunitstayid
            and {{ at_offset('charted.chartoffset') }} between stays.window_start and stays.window_end
),

totals as (
    select
        *,
        -- A charted total goes first, even where the components do not add up to it.
        coalesce(charted_total, motor + verbal + eyes) as total
    from assessments
    where not coalesce(is_untestable, false)
),

-- At one time, an examination goes before a nurse's assessment.
ranked as (
    select
        *,
        row_number() over (partition by stay_id order by total, chartoffset, source) as place
    from totals
    where total is not null
)

select
    patient.patientunitstayid,
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    cast(round(ranked.total) as integer) as gcs_min,
    cast(round(ranked.motor) as integer) as gcs_motor,
    cast(round(ranked.verbal) as integer) as gcs_verbal,
    cast(round(ranked.eyes) as integer) as gcs_eyes,
    case when ranked.chartoffset is null then 0 else 1 end as gcs_measured
from {{ ref('stg_eicu_patient') }} as patient
left join ranked on patient.patientunitstayid = ranked.stay_id and ranked.place = 1
