-- The 31 Elixhauser conditions of each admission, their count and van Walraven's score. Quan's codes are in the seed
-- diagnosis_codes, and the weights in macros/clinical/elixhauser.sql.
{% set has_hierarchy = option('elixhauser_hierarchy') == 'true' %}

with counted_diagnoses as (
    select * from {{ ref('stg_diagnoses_icd') }}
    where coalesce(seq_num, 0) <> 1 or {{ option_is('elixhauser_exclude_primary', 'false') }}
),

conditions as (
    {{ coded_conditions('elixhauser', 'counted_diagnoses', numeric=true) }}
),

flagged as (
    select
        admissions.subject_id,
        admissions.hadm_id,
        {{ condition_flags(elixhauser_conditions()) }}
    from {{ ref('stg_admissions') }} as admissions
    left join conditions on admissions.hadm_id = conditions.hadm_id
    group by admissions.subject_id, admissions.hadm_id
)

select
    *,
    {{ weighted_conditions(elixhauser_conditions(), weighted=false, yielding=has_hierarchy) }} as elixhauser_count,
    {{ weighted_conditions(elixhauser_conditions(), yielding=has_hierarchy) }} as van_walraven_score
from flagged
