with labels_of_concepts as (
    select label from {{ ref('eicu_nursing_items') }}
    union all
    select label from {{ ref('eicu_score_words') }}
)

select
    chart.patientunitstayid,
    chart.nursingchartoffset as chartoffset,
    chart.nursingchartentryoffset as entryoffset,
    chart.nursingchartcelltypecat as category,
    chart.nursingchartcelltypevallabel as label,
    chart.nursingchartcelltypevalname as name,
    chart.nursingchartvalue as value,
    {{ number_in('chart.nursingchartvalue') }} as valuenum,
    case
        when position('%' in chart.nursingchartvalue) > 0
            then {{ number_in('chart.nursingchartvalue', '^ *([0-9]{0,15}[.]?[0-9]{1,15}) *% *$') }}
    end as number_in_text
from {{ read_source('eicu_crd', 'nursecharting') }} as chart
where
    case
        when chart.nursingchartcelltypevallabel in (select listed.label from labels_of_concepts as listed)
            then
                chart.nursingchartcelltypecat in ({{ literals(eicu_paths().nursing_categories) }})
                -- A pulmonary artery catheter's readings.
                or chart.nursingchartcelltypecat = 'Invasive' and chart.nursingchartcelltypevallabel in (
                    select items.label from {{ ref('eicu_nursing_items') }} as items
                    where items.category = 'Invasive'
                )
        else
            chart.nursingchartcelltypevallabel || '|' || chart.nursingchartcelltypevalname in (
                {{ variable_items('nurseCharting') }}
            )
    end
