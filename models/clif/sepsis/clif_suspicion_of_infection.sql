-- The rule is in models/mimiciv/sepsis/suspicion_of_infection.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    stay_id,
    hadm_id as hospitalization_id,
    ab_id,
    antibiotic,
    antibiotic_time,
    suspected_infection,
    suspected_infection_time,
    culture_time,
    specimen,
    -- A culture may have no result yet.
    nullif(positive_culture, -1) as positive_culture
from {{ ref('clif_common_suspicion_of_infection') }}
