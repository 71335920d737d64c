-- Each stay's weights in kg. CLIF does not tell an admission weight from a daily one, so the hospitalization's weight
-- that is nearest to ICU entry stands for the one on arrival. The others count from entry to exit.
with weights as (
    select distinct
        hadm_id,
        charttime,
        reading as weight
    from {{ ref('clif_vital_readings') }}
    -- kg. More is likelier to be a weight in pounds.
    where variable = 'weight' and reading <= 300
),

ranked as (
    select
        periods.stay_id,
        weights.charttime,
        weights.weight,
        weights.charttime between periods.intime and periods.period_end as is_in_icu,
        row_number() over (
            partition by periods.stay_id
            order by
                abs({{ elapsed('second', 'periods.intime', 'weights.charttime') }}), weights.charttime, weights.weight
        ) as nearness
    from {{ ref('clif_charting_periods') }} as periods
    inner join weights on periods.hadm_id = weights.hadm_id
)

select
    stay_id,
    charttime,
    case when nearness = 1 then 'admit' else 'daily' end as weight_type,
    -- To the gram.
    {{ as_double(rounded('weight', 3)) }} as weight
from ranked
where nearness = 1 or is_in_icu
