-- What SOFA-2's respiration scores on each day that has data: the lowest PaO2/FiO2 or, on a day without one, the second
-- lowest SpO2/FiO2, since a level needs two saturations. Each is found of all ratios, and of those under support.
with ranked as (
    select
        *,
        row_number() over (partition by stay_id, icu_day, measure order by ratio nulls last) as nth,
        row_number() over (partition by stay_id, icu_day, measure, is_supported order by ratio nulls last) as nth_alike
    from {{ ref('sofa2_oxygenation') }}
),

lowest as (
    select
        stay_id,
        icu_day,
        min(ratio) filter (where measure = 'pf_ratio') as pf_ratio,
        min(ratio) filter (where measure = 'pf_ratio' and is_supported) as supported_pf_ratio,
        min(ratio) filter (where measure = 'sf_ratio' and nth = 2) as sf_ratio,
        min(ratio) filter (where measure = 'sf_ratio' and is_supported and nth_alike = 2) as supported_sf_ratio
    from ranked
    group by stay_id, icu_day
),

-- The chart's rows of the items that the seed chart_items lists for SOFA-2, each with its `measure`.
chart as (
    {{ chart_readings('sofa2') }}
),

ecmo as (
    select distinct
        days.stay_id,
        days.icu_day
    from chart
    inner join {{ ref('sofa2_days') }} as days
        on
            chart.stay_id = days.stay_id
            and days.calendar_day = {{ day_of('chart.charttime') }}
            and chart.charttime between days.counts_from and days.endtime
    where
        (chart.measure = 'ecmo_circuit' and chart.value in ('VV', 'VA', 'VAV'))
        or (chart.measure = 'ecmo_flow' and chart.reading > 0)
)

-- Ratios are rounded to 4 decimals.
select
    coalesce(lowest.stay_id, ecmo.stay_id) as stay_id,
    coalesce(lowest.icu_day, ecmo.icu_day) as icu_day,
    {{ as_compared('lowest.pf_ratio') }} as pf_ratio,
    {{ as_compared('lowest.supported_pf_ratio') }} as supported_pf_ratio,
    case when lowest.pf_ratio is null then {{ as_compared('lowest.sf_ratio') }} end as sf_ratio,
    case when lowest.pf_ratio is null then {{ as_compared('lowest.supported_sf_ratio') }} end as supported_sf_ratio,
    lowest.stay_id is not null as has_gas_or_saturation,
    ecmo.stay_id is not null as has_ecmo
from lowest
full outer join ecmo on lowest.stay_id = ecmo.stay_id and lowest.icu_day = ecmo.icu_day
