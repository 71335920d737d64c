-- Each ratio that SOFA-2's respiration may score, and whether breathing was supported at the time. A saturation that
-- is too high to tell, or has no recent FiO2, has a row but no ratio.

-- Arterial gases are matched by patient.
with gases as (
    select
        days.stay_id,
        days.icu_day,
        bg.charttime,
        bg.pao2fio2ratio
    from {{ ref('bg') }} as bg
    inner join {{ ref('sofa2_days') }} as days
        on
            bg.subject_id = days.subject_id
            and days.calendar_day = {{ day_of('bg.charttime') }}
            and bg.charttime between days.labs_from and days.endtime
    where bg.specimen = 'ART.' and bg.pao2fio2ratio is not null
),

-- By default, saturations stand in on a day without a gas.
saturations as (
    select
        days.stay_id,
        days.icu_day,
        vitals.charttime,
        vitals.spo2
    from {{ ref('vitalsign') }} as vitals
    inner join {{ ref('sofa2_days') }} as days
        on
            vitals.stay_id = days.stay_id
            and days.calendar_day = {{ day_of('vitals.charttime') }}
            and vitals.charttime between days.counts_from and days.endtime
    {% if option('sofa2_spo2_fallback') == 'true' %}
    where vitals.spo2 is not null
    {% else %}
    where false
    {% endif %}
),

-- The chart's rows of the items that the seed chart_items lists for SOFA-2, each with its `measure`.
chart as (
    {{ chart_readings('sofa2') }}
),

charted as (
    select
        stay_id,
        charttime,
        measure,
        value,
        reading
    from chart
    where measure in ('device', 'o2_flow')
    union all
    select
        stay_id,
        charttime,
        'fio2' as measure,
        '' as value,
        fio2 as reading
    from {{ ref('ventilator_setting') }}
),

oxygen as (
    select
        stay_id,
        charttime,
        max(reading) filter (where measure = 'fio2') as fio2,
        max(reading) filter (where measure = 'o2_flow') as o2_flow,
        bool_or(measure = 'device' and value = 'Nasal cannula') as has_cannula,
        bool_or(measure = 'device' and value = 'None') as is_on_air
    from charted
    group by stay_id, charttime
),

-- FiO2 in percent, from what was charted at one time; the flow is in L/min. It holds for as long as it does for a gas,
-- both ends included.
inspired as (
    select
        stay_id,
        charttime,
        case
            when fio2 is not null then fio2
            when has_cannula and o2_flow > 0 then least(20 + 4 * o2_flow, 44)
            when is_on_air then 21
        end as fio2,
        -- Copied by `make generate` from bg, step charted_fio2: holds_until.
        charttime + interval '4' hour as holds_until
        -- End of the copy.
    from oxygen
),

inspired_by_day as (
    select
        *,
        {{ each_day('charttime', 'holds_until') }} as calendar_day
    from inspired
    where fio2 is not null
),

-- The latest FiO2 of each saturation that is below 98%, at 4 decimals.
recent_fio2 as (
    select
        saturations.stay_id,
        saturations.charttime,
        given.fio2,
        row_number() over (
            partition by saturations.stay_id, saturations.charttime order by given.charttime desc
        ) as recency
    from saturations
    inner join inspired_by_day as given
        on
            saturations.stay_id = given.stay_id
            and given.calendar_day = {{ day_of('saturations.charttime') }}
            and saturations.charttime between given.charttime and given.holds_until
    where {{ as_compared('saturations.spo2') }} < 98
),

ratios as (
    select
        stay_id,
        icu_day,
        charttime,
        'pf_ratio' as measure,
        pao2fio2ratio as ratio
    from gases
    union all
    select
        saturations.stay_id,
        saturations.icu_day,
        saturations.charttime,
        'sf_ratio' as measure,
        100 * saturations.spo2 / recent.fio2 as ratio
    from saturations
    left join recent_fio2 as recent
        on saturations.stay_id = recent.stay_id and saturations.charttime = recent.charttime and recent.recency = 1
),

-- Support is a charted episode or a recorded procedure, both ends included.
support as (
    select
        stay_id,
        starttime,
        endtime
    from {{ ref('ventilation') }}
    where ventilation_status in ('InvasiveVent', 'NonInvasiveVent', 'HFNC')
    union all
    select
        stay_id,
        starttime,
        endtime
    from {{ ref('ventilation_procedures') }}
),

support_days as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from support
)

select
    ratios.*,
    count(support_days.stay_id) > 0 as is_supported
from ratios
left join support_days
    on
        ratios.stay_id = support_days.stay_id
        and {{ day_of('ratios.charttime') }} = support_days.calendar_day
        and ratios.charttime between support_days.starttime and support_days.endtime
group by ratios.stay_id, ratios.icu_day, ratios.charttime, ratios.measure, ratios.ratio
