-- The lowest GCS total and components at each charting time (Teasdale 1974). Nothing is imputed or carried forward.
with readings as (
    {{ nursing_readings('pivoted_gcs') }}
),

lowest as (
    select
        patientunitstayid,
        chartoffset,
        min(reading) filter (where measure = 'total') as total,
        min(reading) filter (where measure = 'gcsmotor') as gcsmotor,
        min(reading) filter (where measure = 'gcsverbal') as gcsverbal,
        min(reading) filter (where measure = 'gcseyes') as gcseyes
    from readings
    group by patientunitstayid, chartoffset
),

checked as (
    select
        patientunitstayid,
        chartoffset,
        case when total > 2 and total < 16 then total end as gcs,
        gcsmotor,
        gcsverbal,
        gcseyes
    from lowest
)

select * from checked
where coalesce(gcs, gcsmotor, gcsverbal, gcseyes) is not null
