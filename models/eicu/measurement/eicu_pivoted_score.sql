-- Bedside scores, unchecked. Labels are in the seed eicu_nursing_items, and the points of words in eicu_score_words.
with charted as (
    {{ nursing_readings('pivoted_score') }}
),

entries as (
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        measure,
        reading,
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
    {{ pivot('mean', ['gcs', 'gcs_motor', 'gcs_verbal', 'gcs_eyes']) }},
    {{ pivot('max', ['gcs_unable', 'gcs_intub'], '1') }},
    {{ pivot('mean', ['fall_risk']) }},
    {{ pivot('max', ['delirium_scale'], 'value') }},
    {{ pivot('mean', ['delirium_score']) }},
    {{ pivot('max', ['sedation_scale'], 'value') }},
    {{ pivot('mean', ['sedation_score', 'sedation_goal', 'pain_score', 'pain_goal']) }}
from entries
group by patientunitstayid, chartoffset, entryoffset
