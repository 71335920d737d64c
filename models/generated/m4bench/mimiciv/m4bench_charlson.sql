-- Written by `make generate` from models/mimiciv/comorbidity/charlson.sql. Edit that, not this.
-- The age-adjusted Charlson index of each admission. Quan's codes are in the seed diagnosis_codes,
-- and the weights in macros/clinical/charlson.sql.
with conditions as (
    {{ coded_conditions('charlson') }}
),

flagged as (
    select
        admissions.subject_id,
        admissions.hadm_id,
        max({{ charlson_age_points('age.age', 'age.hadm_id is not null') }}) as age_score,
        {{ condition_flags(charlson_conditions()) }}
    from {{ ref('stg_admissions') }} as admissions
    left join {{ ref('m4bench_age') }} as age on admissions.hadm_id = age.hadm_id
    left join conditions on admissions.hadm_id = conditions.hadm_id
    group by admissions.subject_id, admissions.hadm_id
)

select
    *,
    {{ charlson_index() }} as charlson_comorbidity_index
from flagged
