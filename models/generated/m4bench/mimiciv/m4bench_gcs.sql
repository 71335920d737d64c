-- Written by `make generate` from models/mimiciv/measurement/gcs.sql. Edit that, not this.
-- Glasgow Coma Scale (Teasdale 1974). A missing component is borrowed from the previous assessment, if that is recent.
with readings as (
    {{ chart_readings('gcs') }}
),

components as (
    select
        subject_id,
        stay_id,
        charttime,
        measure,
        case when measure = 'verbal' and value = 'No Response-ETT' then 1 else 0 end as is_intubated,
        reading
    from readings
),

-- A verbal score of 0 stands for one that a tube made untestable.
assessments as (
    select
        max(subject_id) as subject_id,
        stay_id,
        charttime,
        max(reading) filter (where measure = 'motor') as motor,
        max(case when is_intubated = 1 then 0 else reading end) filter (where measure = 'verbal') as verbal,
        max(reading) filter (where measure = 'eyes') as eyes,
        max(is_intubated) as gcs_unable
    from components
    group by stay_id, charttime
),

with_previous as (
    select
        *,
        lag(charttime) over in_order > charttime - interval '6' hour as can_borrow,
        lag(motor) over in_order as previous_motor,
        lag(verbal) over in_order as previous_verbal,
        lag(eyes) over in_order as previous_eyes
    from assessments
    window in_order as (partition by stay_id order by charttime)
),

filled as (
    select
        *,
        coalesce(motor, case when can_borrow then previous_motor end) as gcs_motor,
        coalesce(verbal, case when can_borrow then previous_verbal end) as gcs_verbal,
        coalesce(eyes, case when can_borrow then previous_eyes end) as gcs_eyes
    from with_previous
),

-- A component that is still missing counts as normal.
totals as (
    select
        *,
        case
            when gcs_verbal = 0 then null
            -- Just extubated: the scores under sedation are not borrowed.
            when can_borrow and previous_verbal = 0 then coalesce(motor, 6) + coalesce(verbal, 5) + coalesce(eyes, 4)
            else coalesce(gcs_motor, 6) + coalesce(gcs_verbal, 5) + coalesce(gcs_eyes, 4)
        end as testable_total
    from filled
)

select
    subject_id,
    stay_id,
    charttime,
    {% if option('gcs_intubated') == 'last_testable' %}
    -- An intubated patient keeps the stay's last testable total, however old.
    coalesce(testable_total, {{ latest_known('testable_total', 'charttime', within='stay_id') }}) as gcs,
    {% elif option('gcs_intubated') == 'normal' %}
    coalesce(testable_total, 15) as gcs,
    {% elif option('gcs_intubated') == 'verbal_1' %}
    coalesce(testable_total, coalesce(gcs_motor, 6) + 1 + coalesce(gcs_eyes, 4)) as gcs,
    {% else %}
    testable_total as gcs,
    {% endif %}
    gcs_motor,
    gcs_verbal,
    gcs_eyes,
    gcs_unable
from totals
