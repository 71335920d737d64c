-- OASIS (Johnson 2013) from the averaged rows of pivoted_vital. A component without a band or without data is NULL.
-- The bands are in macros/eicu/oasis.sql.
with vitals as (
    select
        patientunitstayid,
        {{ pivot_extremes(eicu_oasis_rules().vital_signs, wide=true) }}
    from {{ ref('eicu_pivoted_vital') }}
    where {{ in_oasis_window('chartoffset') }}
    group by patientunitstayid
),

inputs as (
    select
        *,  -- noqa: RF02
        coalesce(others.examined_gcs, others.nursing_gcs) as gcs,
        coalesce(others.positive_urine, others.apache_urine) as urineoutput
    from {{ ref('eicu_oasis_inputs') }} as others
    left join vitals using (patientunitstayid)
),

components as (
    select
        patientunitstayid,
        {{ component_points(eicu_oasis_bands(), eicu_oasis_columns(), unmatched='null') }}
    from inputs
)

select
    patientunitstayid,
    preiculos_score as pre_icu_los_oasis,
    age_score as age_oasis,
    gcs_score as gcs_oasis,
    heart_rate_score as heartrate_oasis,
    mbp_score as map_oasis,
    resp_rate_score as respiratoryrate_oasis,
    temp_score as temperature_oasis,
    urineoutput_score as urineoutput_oasis,
    mechvent_score as vent_oasis,
    electivesurgery_score as electivesurgery_oasis,
    {{ total_points(eicu_oasis_bands()) }} as oasis,
    {{ oasis_mortality('(' ~ total_points(eicu_oasis_bands()) ~ ')') }} as oasis_prob
from components
