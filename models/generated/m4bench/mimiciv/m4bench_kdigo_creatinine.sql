-- Written by `make generate` from models/mimiciv/organfailure/kdigo_creatinine.sql. Edit that, not this.
-- Each creatinine from a week before a stay to its end, with the two baselines that staging needs (KDIGO 2012).
-- A stay without any keeps one empty row.
with results as (
    {{ lab_readings('kdigo_creatinine', options=['implausible_values']) }}
),

creatinines as (
    select
        stays.hadm_id,
        stays.stay_id,
        results.charttime,
        -- Staging is sensitive to the last binary digit, and mimic-code averages doubles. Two of those add up alike
        -- in either order.
        case
            when count(results.reading) <= 2 then avg(results.reading)
            else {{ exact_mean('results.reading') }}
        end as creat
    from {{ ref('stg_icustays') }} as stays
    left join results
        on
            stays.subject_id = results.subject_id
            and results.reading is not null
            and {{ in_kdigo_window('results.charttime') }}
    group by stays.hadm_id, stays.stay_id, results.charttime
)

select
    *,
    {{ creatinine_baselines() }}
from creatinines
