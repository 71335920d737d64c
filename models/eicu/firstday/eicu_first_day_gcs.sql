-- The first day's nursing assessment with the lowest Glasgow Coma Scale total (Teasdale 1974); of equally low ones, the
-- earliest. Nothing is carried forward, and intubation is not treated specially. What is missing counts as normal.
with filled as (
    select
        stays.stay_id,
        charted.chartoffset,
        charted.gcs as charted_total,
        coalesce(charted.gcsmotor, 6) as motor,
        coalesce(charted.gcsverbal, 5) as verbal,
        coalesce(charted.gcseyes, 4) as eyes
    from {{ ref('eicu_common_first_days') }} as stays
    left join {{ ref('eicu_pivoted_gcs') }} as charted
        on
            stays.stay_id = charted.patientunitstayid
            and {{ at_offset('charted.chartoffset') }} between stays.window_start and stays.window_end
),

totals as (
    select
        *,
        -- A charted total goes first, even where the components do not add up to it.
        coalesce(charted_total, motor + verbal + eyes) as total
    from filled
),

ranked as (
    select
        *,
        row_number() over (partition by stay_id order by total, chartoffset) as place
    from totals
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
inner join ranked on patient.patientunitstayid = ranked.stay_id and ranked.place = 1
