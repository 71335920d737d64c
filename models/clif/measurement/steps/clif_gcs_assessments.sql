-- Each Glasgow Coma Scale assessment of a stay (Teasdale 1974), with nothing borrowed from an earlier one.
-- A value off its scale is ignored. Of several at one time, the highest counts.
with assessments as (
    select
        periods.stay_id,
        readings.charttime,
        max(readings.reading) filter (where readings.variable = 'gcs_eyes') as eyes,
        max(readings.reading) filter (where readings.variable = 'gcs_verbal') as verbal,
        max(readings.reading) filter (where readings.variable = 'gcs_motor') as motor,
        max(readings.reading) filter (where readings.variable = 'gcs') as charted_total,
        -- Some sites mark a tube with a verbal score of 0. Whatever total they then give is no finding.
        count(*) filter (where readings.variable = 'gcs_verbal' and readings.value = 0) > 0 as is_untestable
    from {{ ref('clif_assessment_readings') }} as readings
    inner join {{ ref('clif_charting_periods') }} as periods
        on readings.hadm_id = periods.hadm_id and readings.charttime between periods.period_start and periods.period_end
    where readings.variable in ('gcs', 'gcs_eyes', 'gcs_verbal', 'gcs_motor')
    group by periods.stay_id, readings.charttime
),

-- A charted total goes first, even where the components do not add up to it.
totals as (
    select
        *,
        case when is_untestable then 0 else verbal end as gcs_verbal,
        motor + eyes as motor_and_eyes,
        case when not is_untestable then coalesce(charted_total, eyes + verbal + motor) end as testable_total
    from assessments
    where coalesce(charted_total, eyes, verbal, motor) is not null or is_untestable
)

select
    stay_id,
    charttime,
    eyes,
    verbal,
    motor,
    testable_total as total,
    is_untestable,
    -- Copied by `make generate` from gcs, step counted.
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
    -- End of the copy.
from totals
