-- Vital signs, heights and weights. Categories and ranges are in the seed `variables`.
with events as (
    select
        hospitalization_id as hadm_id,
        recorded_dttm as charttime,
        vital_category as item,
        vital_value as raw,
        '' as qualifier
    from {{ ref('stg_clif_vitals') }}
),

converted as (
    {{ variable_readings('vitals', 'events') }}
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
