-- The worst GCS assessment of the first day; of equally bad ones, the earliest. What is missing counts as normal.
{% set normal = gcs_rules().normal %}

with ranked as (
    select
        *,
        row_number() over (partition by patientunitstayid order by {{ nursing_gcs_total() }}, chartoffset) as place
    from {{ ref('eicu_pivoted_gcs') }}
    where {{ in_first_day(at_offset('chartoffset'), unit_admission()) }}
)

select
    patient.patientunitstayid,
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    cast(round({{ nursing_gcs_total() }}) as integer) as gcs_min,
    cast(round(coalesce(ranked.gcsmotor, {{ normal.motor }})) as integer) as gcs_motor,
    cast(round(coalesce(ranked.gcsverbal, {{ normal.verbal }})) as integer) as gcs_verbal,
    cast(round(coalesce(ranked.gcseyes, {{ normal.eyes }})) as integer) as gcs_eyes,
    case when ranked.place is null then 0 else 1 end as gcs_measured
from {{ ref('stg_eicu_patient') }} as patient
left join ranked on patient.patientunitstayid = ranked.patientunitstayid and ranked.place = 1
