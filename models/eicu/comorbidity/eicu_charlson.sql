-- The age-adjusted Charlson index of each stay, from its past history, its problem list and APACHE's flag for AIDS.
-- The weights are in macros/clinical/charlson.sql.
with conditions as (
    {{ known_conditions('charlson') }}
    union distinct
    select
        patientunitstayid,
        'aids' as condition
    from {{ ref('stg_eicu_apachepredvar') }}
    where aids = 1
),

flagged as (
    select
        stays.stay_id as patientunitstayid,
        max({{ charlson_age_points('stays.age', 'stays.age is not null') }}) as age_score,
        {{ condition_flags(charlson_conditions()) }}
    from {{ ref('eicu_stays') }} as stays
    left join conditions on stays.stay_id = conditions.patientunitstayid
    group by stays.stay_id
)

select
    *,
    {{ charlson_index() }} as charlson_comorbidity_index,
    {{ condition_sources('flagged.patientunitstayid') }}
from flagged
