-- Each GCS assessment of a nurse or of a physical examination, as it was charted (Teasdale 1974).
with nursing as (
    {{ nursing_readings('pivoted_gcs') }}
),

entries as (
    select
        patientunitstayid,
        chartoffset,
        'nursing' as source,
        measure,
        reading
    from nursing
    union all
    -- Responses that nurses chart in words, and their notes that a drug or a tube prevented the test.
    select
        events.patientunitstayid,
        events.chartoffset,
        'nursing' as source,
        case items.measure
            when 'gcs_motor' then 'gcsmotor'
            when 'gcs_verbal' then 'gcsverbal'
            when 'gcs_eyes' then 'gcseyes'
            else 'untestable'
        end as measure,
        items.points as reading
    from {{ ref('stg_eicu_nursecharting') }} as events
    inner join {{ ref('eicu_score_words') }} as items on events.value = items.word and {{ is_nursing_item() }}
    where items.measure in ('gcs_motor', 'gcs_verbal', 'gcs_eyes', 'gcs_unable', 'gcs_intub')
    union all
    select
        patientunitstayid,
        physicalexamoffset as chartoffset,
        'examination' as source,
        case
            -- A total's path ends in the number itself.
            when length(gcs_item) between 1 and 2 then 'total'
            when gcs_item like 'Motor Score/%' then 'gcsmotor'
            when gcs_item like 'Verbal Score/%' then 'gcsverbal'
            when gcs_item like 'Eyes Score/%' then 'gcseyes'
            when gcs_item = 'Score/unable to score due to meds' then 'untestable'
        end as measure,
        valuenum as reading
    from {{ ref('stg_eicu_physicalexam') }}
),

-- A value off its scale is ignored. Of several at one time, the lowest counts.
assessments as (
    select
        patientunitstayid,
        chartoffset,
        source,
        min(reading) filter (where measure = 'total' and reading between 3 and 15) as charted_total,
        min(reading) filter (where measure = 'gcsmotor' and reading between 1 and 6) as gcsmotor,
        min(reading) filter (where measure = 'gcsverbal' and reading between 1 and 5) as gcsverbal,
        min(reading) filter (where measure = 'gcseyes' and reading between 1 and 4) as gcseyes,
        bool_or(measure = 'untestable') as is_untestable
    from entries
    where measure is not null and chartoffset is not null
    group by patientunitstayid, chartoffset, source
)

select
    patientunitstayid,
    chartoffset,
    source,
    -- A charted total goes first, even where the components do not add up to it.
    case when not is_untestable then coalesce(charted_total, gcsmotor + gcsverbal + gcseyes) end as gcs,
    gcsmotor,
    gcsverbal,
    gcseyes,
    is_untestable
from assessments
where coalesce(charted_total, gcsmotor, gcsverbal, gcseyes) is not null or is_untestable
