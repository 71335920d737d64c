-- Written by `make generate` from models/mimiciv/sepsis/adult_sepsis_event.yml. Edit that, not this.
-- The rule is in models/mimiciv/sepsis/adult_sepsis_event.sql. This gives it CLIF's ids.
select
    subject_id as patient_id,
    hadm_id as hospitalization_id,
    culture_date,
    presumed_infection,
    first_qad_date,
    vasopressor,
    ventilation,
    creatinine,
    bilirubin,
    platelets,
    lactate,
    ase,
    onset_date,
    onset_type
from {{ ref('clif_common_adult_sepsis_event') }}
