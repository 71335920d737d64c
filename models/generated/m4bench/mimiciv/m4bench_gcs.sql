-- Written by `make generate` from models/mimiciv/measurement/gcs.sql. Edit that, not this.
-- Glasgow Coma Scale (Teasdale 1974). A missing component is borrowed from the previous assessment, if that is recent.
{% set rules = gcs_rules() %}

with readings as (
    {{ chart_readings('gcs') }}
),

components as (
    select
        subject_id,
        stay_id,
        charttime,
        measure,
        case when measure = 'verbal' and value = '{{ rules.intubated_text }}' then 1 else 0 end as is_intubated,
        reading
    from readings
),

assessments as (
    select
        max(subject_id) as subject_id,
        stay_id,
        charttime,
        {{ pivot('max', ['motor', 'verbal', 'eyes'], 'case when is_intubated = 1 then 0 else reading end') }},
        max(is_intubated) as gcs_unable
    from components
    group by stay_id, charttime
),

with_previous as (
    select
        *,
        lag(charttime) over in_order > {{ add_hours('charttime', -rules.carry_below_hours) }} as can_borrow,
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

totals as (
    select
        *,
        case
            when gcs_verbal = 0 then null
            -- Just extubated: the scores under sedation are not borrowed.
            when can_borrow and previous_verbal = 0 then {{ gcs_total('motor', 'verbal', 'eyes') }}
            else {{ gcs_total('gcs_motor', 'gcs_verbal', 'gcs_eyes') }}
        end as testable_total
    from filled
)

select
    subject_id,
    stay_id,
    charttime,
    coalesce(testable_total, {{ intubated_gcs_total() }}) as gcs,
    gcs_motor,
    gcs_verbal,
    gcs_eyes,
    gcs_unable
from totals
