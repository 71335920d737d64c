-- Written by `make generate` from models/mimiciv/firstday/first_day_gcs.sql. Edit that, not this.
-- The worst GCS assessment of the first day; of equally bad ones, the latest.
with worst as (
    {{ worst_first_day_gcs(ref('m4bench_gcs'), tie_break='charttime desc') }}
)

select
    subject_id,
    stay_id,
    gcs as gcs_min,
    gcs_motor,
    gcs_verbal,
    gcs_eyes,
    gcs_unable
from worst
