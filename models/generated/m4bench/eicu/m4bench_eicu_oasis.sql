-- Written by `make generate` from models/eicu/score/eicu_oasis.sql. Edit that, not this.
-- OASIS (Johnson 2013) from single nursing values. A component that meets no band, or has no data, scores 0.
-- The bands are in macros/eicu/oasis.sql.
with readings as (
    {{ nursing_readings('pivoted_vital') }}
),

vitals as (
    select
        patientunitstayid,
        {{ pivot_extremes(eicu_oasis_rules().vital_signs) }}
    from readings
    where {{ in_oasis_window('chartoffset') }} and not (measure = 'respiratoryrate' and reading = 0)
    group by patientunitstayid
),

inputs as (
    select
        *,  -- noqa: RF02
        coalesce(others.nursing_gcs, others.examined_gcs) as gcs,
        coalesce(others.net_urine, others.apache_urine) as urineoutput
    from {{ ref('m4bench_eicu_oasis_inputs') }} as others
    left join vitals using (patientunitstayid)
),

components as (
    select
        patientunitstayid,
        uniquepid,
        patienthealthsystemstayid,
        {{ component_points(eicu_oasis_bands(), eicu_oasis_columns()) }}
    from inputs
)

select
    components.patientunitstayid,
    components.uniquepid,
    components.patienthealthsystemstayid,
    {{ total_points(eicu_oasis_bands()) }} as oasis,
    {{ zero_filled(eicu_oasis_bands()) }},
    {{ measured_flags(['gcs', 'heart_rate', 'mbp', 'resp_rate', 'temp', 'urineoutput'], '_score') }}
from components
