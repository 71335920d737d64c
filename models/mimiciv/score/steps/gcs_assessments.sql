-- Each GCS assessment as it was charted, with nothing borrowed. Only a complete, testable one has a total.
-- The reader gives the chart's rows of the items that the seed chart_items calls `eyes`, `verbal` and `motor`.
with readings as (
    {{ chart_readings('gcs') }}
),

-- A value off its scale is ignored. Of several at one time, the highest counts.
assessments as (
    select
        stay_id,
        charttime,
        max(reading) filter (where measure = 'eyes' and reading between 1 and 4) as eyes,
        max(reading) filter (where measure = 'verbal' and reading between 1 and 5) as verbal,
        max(reading) filter (where measure = 'motor' and reading between 1 and 6) as motor,
        bool_or(measure = 'verbal' and coalesce(value, '') = 'No Response-ETT') as is_untestable
    from readings
    group by stay_id, charttime
)

select
    *,
    case when not is_untestable then eyes + verbal + motor end as total
from assessments
