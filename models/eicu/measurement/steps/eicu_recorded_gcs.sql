-- The Glasgow Coma Scale total, as it stood each time that a part of it was recorded. Of repeats, the lowest counts.
with assessments as (
    select distinct
        patientunitstayid,
        chartoffset,
        source,
        greatest(chartoffset, entryoffset) as recorded_offset,
        min(case when measure = 'total' then reading end) over so_far as charted_total,
        min(case when measure = 'gcseyes' then reading end) over so_far as gcseyes,
        min(case when measure = 'gcsverbal' then reading end) over so_far as gcsverbal,
        min(case when measure = 'gcsmotor' then reading end) over so_far as gcsmotor,
        bool_or(measure = 'untestable') over so_far as is_untestable
    from {{ ref('eicu_gcs_entries') }}
    window so_far as (partition by patientunitstayid, chartoffset, source order by greatest(chartoffset, entryoffset))
),

totals as (
    select
        *,
        -- Copied by `make generate` from eicu_gcs_assessments, step totals: gcs.
        -- A charted total goes first, even where the components do not add up to it.
        case when not is_untestable then coalesce(charted_total, gcsmotor + gcsverbal + gcseyes) end as gcs
        -- End of the copy.
    from assessments
)

-- Of a nurse's total and an examination's at one time, the lower counts.
select
    patientunitstayid,
    chartoffset,
    recorded_offset,
    min(gcs) as gcs
from totals
where gcs is not null and chartoffset is not null
group by patientunitstayid, chartoffset, recorded_offset
