-- The lowest GCS total and components at each charting time (Teasdale 1974). Nothing is imputed or carried forward.
{% set total = eicu_gcs_rules().total %}

with readings as (
    {{ nursing_readings('pivoted_gcs') }}
),

lowest as (
    select
        patientunitstayid,
        chartoffset,
        {{ pivot('min', ['total', 'gcsmotor', 'gcsverbal', 'gcseyes']) }}
    from readings
    group by patientunitstayid, chartoffset
),

checked as (
    select
        patientunitstayid,
        chartoffset,
        case when total > {{ total.above }} and total < {{ total.below }} then total end as gcs,
        gcsmotor,
        gcsverbal,
        gcseyes
    from lowest
)

select * from checked
where coalesce(gcs, gcsmotor, gcsverbal, gcseyes) is not null
