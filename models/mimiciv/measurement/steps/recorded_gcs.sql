-- The Glasgow Coma Scale total, as it stood each time that a component was recorded.
with coma_chart as (
    {{ chart_readings('gcs') }}
),

-- A component that is off its scale is unknown. A verbal score of 0 stands for one that a tube made untestable.
components as (
    select
        stay_id,
        charttime,
        greatest(charttime, storetime) as recorded_at,
        case when measure = 'eyes' and reading between 1 and 4 then reading end as eyes,
        case
            when measure = 'verbal' and value = 'No Response-ETT' then 0
            when measure = 'verbal' and reading between 1 and 5 then reading
        end as verbal,
        case when measure = 'motor' and reading between 1 and 6 then reading end as motor
    from coma_chart
),

-- An assessment as it stood each time that one of its components was recorded. Of repeats, the highest counts.
assessments as (
    select distinct
        stay_id,
        charttime,
        recorded_at,
        max(eyes) over so_far as eyes,
        max(verbal) over so_far as verbal,
        max(motor) over so_far as motor
    from components
    window so_far as (partition by stay_id, charttime order by recorded_at)
)

select
    stay_id,
    charttime,
    recorded_at,
    -- A total needs all three components.
    {% if option('gcs_intubated') == 'normal' %}
    case when verbal = 0 then 15 else eyes + verbal + motor end as gcs
    {% elif option('gcs_intubated') == 'verbal_1' %}
    case when verbal = 0 then eyes + 1 + motor else eyes + verbal + motor end as gcs
    {% else %}
    -- The default: an intubated patient gets none, so the last one stays the latest.
    case when verbal > 0 then eyes + verbal + motor end as gcs
    {% endif %}
from assessments
