-- Written by `make generate` from models/mimiciv/outcome/outcomes.yml. Edit that, not this.
-- The rule is in models/mimiciv/outcome/outcomes.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    hadm_id as hospitalization_id,
    stay_id,
    death_date,
    icu_mortality,
    hospital_mortality,
    mortality_28d,
    mortality_90d,
    mortality_365d,
    survival_days,
    death_conflict,
    icu_readmission_hours,
    icu_readmission,
    icu_readmission_48h,
    hospital_readmission_30d
from {{ ref('clif_common_outcomes') }}
