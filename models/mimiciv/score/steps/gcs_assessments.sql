-- Each GCS assessment as it was charted, with nothing borrowed. Only a complete, testable one has a total.
with readings as (
    {{ chart_readings('gcs') }}
),

assessments as (
    select
        stay_id,
        charttime,
        {{ pivot('max', ['eyes', 'verbal', 'motor'], 'case when not ' ~ is_off_gcs_scale() ~ ' then reading end') }},
        bool_or(measure = 'verbal' and coalesce(value, '') = '{{ gcs_rules().intubated_text }}') as is_untestable
    from readings
    group by stay_id, charttime
)

select
    *,
    case when not is_untestable then eyes + verbal + motor end as total
from assessments
