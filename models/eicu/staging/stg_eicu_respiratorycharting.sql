select
    chart.patientunitstayid,
    chart.respchartoffset as chartoffset,
    chart.respchartentryoffset as entryoffset,
    chart.respchartvaluelabel as label,
    chart.respchartvalue as value,
    {{ number_in('chart.respchartvalue', '^ *([0-9]{0,15}[.]?[0-9]{1,20}) *%? *$') }} as valuenum
from {{ read_source('eicu_crd', 'respiratorycharting') }} as chart
where
    chart.respchartvaluelabel in (
        select items.label from {{ ref('eicu_respiratory_items') }} as items
        union all
        {{ variable_items('respiratoryCharting') }}
    )
