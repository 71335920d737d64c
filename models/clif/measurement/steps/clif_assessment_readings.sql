-- Bedside scores. Categories and ranges are in the seed `variables`.
with events as (
    select
        hospitalization_id as hadm_id,
        recorded_dttm as charttime,
        assessment_category as item,
        case
            -- The delirium screen is a word. Any other, such as unable to assess, is no result.
            when assessment_category <> 'cam_total' then numerical_value
            when categorical_value = 'positive' then 1
            when categorical_value = 'negative' then 0
        end as raw,
        '' as qualifier
    from {{ ref('stg_clif_patient_assessments') }}
),

converted as (
    {{ variable_readings('patient_assessments', 'events') }}
)

select
    hadm_id,
    variable,
    charttime,
    value,
    case when value between low and high then value end as reading,
    item,
    priority
from converted
where charttime is not null
