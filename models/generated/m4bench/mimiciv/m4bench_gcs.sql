-- Written by `make generate` from models/mimiciv/measurement/gcs.sql. Edit that, not this.
-- Glasgow Coma Scale (Teasdale 1974). A missing component is borrowed from the last 6 hours.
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
        -- A value off its scale is ignored.
        case
            {{ quirk_implausible_values__gcs() }}
            when measure = 'motor' and reading between 1 and 6 then reading
            when measure = 'verbal' and reading between 1 and 5 then reading
            when measure = 'eyes' and reading between 1 and 4 then reading
        end as reading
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

-- Each component as it was last charted, now or before, and when that was.
latest as (
    select
        *,
        {{ quirk_score_rules__borrowing("charttime - interval '6' hour") }} as borrow_after,
        {{ latest_known('motor', 'charttime', within='stay_id') }} as last_motor,
        {{ latest_known('verbal', 'charttime', within='stay_id') }} as last_verbal,
        {{ latest_known('eyes', 'charttime', within='stay_id') }} as last_eyes,
        max(case when motor is not null then charttime end) over in_order as motor_time,
        max(case when verbal is not null then charttime end) over in_order as verbal_time,
        max(case when eyes is not null then charttime end) over in_order as eyes_time,
        max(case when verbal = 0 then charttime end) over in_order as tube_time
    from assessments
    window in_order as (partition by stay_id order by charttime)
),

filled as (
    select
        *,
        case when motor_time > borrow_after then last_motor end as gcs_motor,
        case when verbal_time > borrow_after then last_verbal end as gcs_verbal,
        case when eyes_time > borrow_after then last_eyes end as gcs_eyes
    from latest
),

-- After extubation, a score from under sedation is not borrowed for the total.
usable as (
    select
        *,
        case when gcs_verbal = 0 or tube_time is null or motor_time > tube_time then gcs_motor end as usable_motor,
        case when gcs_verbal = 0 or tube_time is null or eyes_time > tube_time then gcs_eyes end as usable_eyes
    from filled
),

summed as (
    select
        *,
        {{ quirk_unknown_values__gcs('usable_motor', normal=6) }}
        + {{ quirk_unknown_values__gcs('usable_eyes', normal=4) }} as motor_and_eyes,
        nullif({{ quirk_unknown_values__gcs('gcs_verbal', normal=5) }}, 0) as testable_verbal
    from usable
),

-- A total needs all three components.
totals as (
    select
        *,
        motor_and_eyes + testable_verbal as testable_total
    from summed
),

counted as (
    select
        *,
        case
            {% if option('gcs_intubated') == 'last_testable' %}
            -- An intubated patient keeps the stay's last testable total, however old.
            when gcs_verbal = 0 then {{ latest_known('testable_total', 'charttime', within='stay_id') }}
            {% elif option('gcs_intubated') == 'normal' %}
            when gcs_verbal = 0 then 15
            {% elif option('gcs_intubated') == 'verbal_1' %}
            when gcs_verbal = 0 then motor_and_eyes + 1
            {% else %}
            when gcs_verbal = 0 then null
            {% endif %}
            else testable_total
        end as gcs
    from totals
)

select
    subject_id,
    stay_id,
    charttime,
    gcs,
    gcs_motor,
    gcs_verbal,
    gcs_eyes,
    gcs_unable
from counted
