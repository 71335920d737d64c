-- Each GCS total or component of a nurse or of a physical examination, and each note that it could not be tested.
with nursing as (
    {{ nursing_readings('pivoted_gcs') }}
),

entries as (
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        'nursing' as source,
        measure,
        reading
    from nursing
    union all
    -- Responses that nurses chart in words, and their notes that a drug or a tube prevented the test.
    select
        events.patientunitstayid,
        events.chartoffset,
        events.entryoffset,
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
        physicalexamoffset as entryoffset,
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
)

select
    patientunitstayid,
    chartoffset,
    entryoffset,
    source,
    measure,
    -- A value off its scale is ignored.
    case
        when measure = 'total' and reading between 3 and 15 then reading
        when measure = 'gcsmotor' and reading between 1 and 6 then reading
        when measure = 'gcsverbal' and reading between 1 and 5 then reading
        when measure = 'gcseyes' and reading between 1 and 4 then reading
    end as reading
from entries
where measure is not null and chartoffset is not null
