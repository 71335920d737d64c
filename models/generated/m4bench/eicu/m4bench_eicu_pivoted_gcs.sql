-- Written by `make generate` from models/eicu/measurement/eicu_pivoted_gcs.sql. Edit that, not this.
-- The lowest GCS total and components at each charting time (Teasdale 1974). Nothing is imputed or carried forward.
with readings as (
    {{ nursing_readings('pivoted_gcs') }}
),

-- A value off its scale is ignored.
on_scale as (
    select
        patientunitstayid,
        chartoffset,
        measure,
        case
            {{ quirk_implausible_values__gcs() }}
            when measure = 'total' and reading between 3 and 15 then reading
            when measure = 'gcsmotor' and reading between 1 and 6 then reading
            when measure = 'gcsverbal' and reading between 1 and 5 then reading
            when measure = 'gcseyes' and reading between 1 and 4 then reading
        end as reading
    from readings
),

lowest as (
    select
        patientunitstayid,
        chartoffset,
        min(reading) filter (where measure = 'total') as total,
        min(reading) filter (where measure = 'gcsmotor') as gcsmotor,
        min(reading) filter (where measure = 'gcsverbal') as gcsverbal,
        min(reading) filter (where measure = 'gcseyes') as gcseyes
    from on_scale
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
