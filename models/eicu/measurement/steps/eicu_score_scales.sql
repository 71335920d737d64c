-- The scale that nurses named for a score of sedation or delirium, at each time, and when they first entered it.
select
    patientunitstayid,
    chartoffset,
    value as scale,
    min(entryoffset) as entryoffset
from {{ ref('stg_eicu_nursecharting') }}
where
    (label = 'Sedation Scale/Score/Goal' and name = 'Sedation Scale' and value = 'RASS')
    or (label = 'Delirium Scale/Score' and name = 'Delirium Scale' and value in ('CAM-ICU', 'ICDSC'))
group by patientunitstayid, chartoffset, value
