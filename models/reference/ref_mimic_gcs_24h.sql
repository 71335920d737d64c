-- M4Bench's first-day GCS. Unlike in the concept, the earliest of equally bad assessments is taken,
-- and whatever is missing is written as normal.
{% set normal = gcs_rules().normal %}

with worst as (
    {{ worst_first_day_gcs(ref('m4bench_gcs'), tie_break='charttime') }}
)

select
    subject_id,
    hadm_id,
    stay_id,
    coalesce(gcs, {{ normal.values() | sum }}) as gcs_min,
    coalesce(gcs_motor, {{ normal.motor }}) as gcs_motor,
    coalesce(gcs_verbal, {{ normal.verbal }}) as gcs_verbal,
    coalesce(gcs_eyes, {{ normal.eyes }}) as gcs_eyes
from worst
