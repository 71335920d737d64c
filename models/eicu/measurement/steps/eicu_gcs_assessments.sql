-- Each GCS assessment of a nurse or of a physical examination, as it was charted (Teasdale 1974).
-- Of several values at one time, the lowest counts.
with assessments as (
    select
        patientunitstayid,
        chartoffset,
        source,
        min(reading) filter (where measure = 'total') as charted_total,
        min(reading) filter (where measure = 'gcsmotor') as gcsmotor,
        min(reading) filter (where measure = 'gcsverbal') as gcsverbal,
        min(reading) filter (where measure = 'gcseyes') as gcseyes,
        bool_or(measure = 'untestable') as is_untestable
    from {{ ref('eicu_gcs_entries') }}
    group by patientunitstayid, chartoffset, source
),

totals as (
    select
        *,
        -- A charted total goes first, even where the components do not add up to it.
        case when not is_untestable then coalesce(charted_total, gcsmotor + gcsverbal + gcseyes) end as gcs
    from assessments
)

select
    patientunitstayid,
    chartoffset,
    source,
    gcs,
    gcsmotor,
    gcsverbal,
    gcseyes,
    is_untestable
from totals
where coalesce(charted_total, gcsmotor, gcsverbal, gcseyes) is not null or is_untestable
