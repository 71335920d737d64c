-- Written by `make generate` from models/mimiciv/measurement/steps/venous_gases.sql. Edit that, not this.
-- Whether a gas that passes for arterial is venous: its PaO2 is under 40 mmHg, and the nearest SpO2 within an hour is
-- 92% or more. Each such PaO2 is judged anew whenever an SpO2 near it is recorded, and the last verdict is final.
with readings as (
    select
        *,
        measure = 'pao2' and reading < 40 as is_low_pao2
    from {{ ref('eicu_oxygen_readings') }}
),

low as (
    select
        subject_id,
        charttime,
        reading as pao2,
        charttime - interval '1' hour as window_start,
        charttime + interval '1' hour as window_end,
        count(*) as charted_rows
    from readings
    where is_low_pao2
    group by subject_id, charttime, reading
),

-- The calendar day only speeds up the join.
low_by_day as (
    select
        *,
        {{ each_day('window_start', 'window_end') }} as calendar_day
    from low
),

pairs as (
    select
        gases.subject_id,
        gases.charttime,
        gases.pao2,
        gases.charted_rows,
        oximeter.recorded_at,
        oximeter.reading >= 92 as is_saturated,
        abs({{ elapsed('second', 'gases.charttime', 'oximeter.charttime') }}) as distance
    from low_by_day as gases
    inner join {{ ref('eicu_oxygen_readings') }} as oximeter
        on
            gases.subject_id = oximeter.subject_id
            and gases.calendar_day = {{ day_of('oximeter.charttime') }}
            and oximeter.charttime between gases.window_start and gases.window_end
    where oximeter.measure = 'spo2'
),

nearest as (
    select
        *,
        min(distance) over so_far as to_nearest,
        min(case when not is_saturated then distance end) over so_far as to_nearest_low,
        max(recorded_at) over (partition by subject_id, charttime, pao2) as last_recorded_at
    from pairs
    window so_far as (partition by subject_id, charttime, pao2 order by recorded_at)
)

-- Of two saturations that are equally near, the lower counts.
select distinct
    subject_id,
    charttime,
    pao2,
    charted_rows,
    recorded_at,
    coalesce(to_nearest < to_nearest_low, true) as is_venous,
    recorded_at = last_recorded_at as is_final
from nearest
