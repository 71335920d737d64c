-- Bedside scores. Labels are in the seed eicu_nursing_items, and the points of words in eicu_score_words.
with charted as (
    {{ nursing_readings('pivoted_score') }}
),

entries as (
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        measure,
        -- A GCS value off its scale is ignored. The other scales differ between hospitals.
        case
            {{ quirk_implausible_values__gcs() }}
            when measure = 'gcs' and reading not between 3 and 15 then null
            when measure = 'gcs_motor' and reading not between 1 and 6 then null
            when measure = 'gcs_verbal' and reading not between 1 and 5 then null
            when measure = 'gcs_eyes' and reading not between 1 and 4 then null
            else reading
        end as reading,
        value
    from charted
    where reading is not null or (measure in ('delirium_scale', 'sedation_scale') and value is not null)
    union all
    select
        events.patientunitstayid,
        events.chartoffset,
        events.entryoffset,
        items.measure,
        items.points as reading,
        events.value
    from {{ ref('stg_eicu_nursecharting') }} as events
    inner join {{ ref('eicu_score_words') }} as items on events.value = items.word and {{ is_nursing_item() }}
)

select
    patientunitstayid,
    chartoffset,
    entryoffset,
    {{ mean_of('gcs') }} as gcs,
    {{ mean_of('gcs_motor') }} as gcs_motor,
    {{ mean_of('gcs_verbal') }} as gcs_verbal,
    {{ mean_of('gcs_eyes') }} as gcs_eyes,
    max(1) filter (where measure = 'gcs_unable') as gcs_unable,
    max(1) filter (where measure = 'gcs_intub') as gcs_intub,
    {{ mean_of('fall_risk') }} as fall_risk,
    max(value) filter (where measure = 'delirium_scale') as delirium_scale,
    {{ mean_of('delirium_score') }} as delirium_score,
    max(value) filter (where measure = 'sedation_scale') as sedation_scale,
    {{ mean_of('sedation_score') }} as sedation_score,
    {{ mean_of('sedation_goal') }} as sedation_goal,
    {{ mean_of('pain_score') }} as pain_score,
    {{ mean_of('pain_goal') }} as pain_goal
from entries
group by patientunitstayid, chartoffset, entryoffset
