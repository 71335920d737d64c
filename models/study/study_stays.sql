-- One row for each ICU stay of either database. A kidney stage or vasopressor that could not be assessed is NULL.
with stays as (
    select * from {{ ref('study_bounds') }}
),

facts as (
    {{ of_each_source('study_facts') }}
)

select
    stays.source,
    stays.stay_id,
    stays.patient_id,
    stays.admission_id,
    facts.hospital_id,
    facts.age,
    facts.gender,
    facts.race,
    facts.weight,
    {{ as_flag('stays.nth_of_patient = 1') }} as is_first_stay_of_patient,
    {{ as_flag('stays.nth_of_admission = 1') }} as is_first_stay_of_admission,
    {{ hours_since_entry('stays.admittime') }} as admission_hour,
    {{ hours_since_entry('stays.outtime') }} as icu_exit_hour,
    {{ hours_since_entry('stays.dischtime') }} as discharge_hour,
    facts.charlson,
    facts.sofa,
    facts.oasis,
    facts.gcs,
    {{ as_flag('facts.sepsis_hour is not null') }} as sepsis3,
    facts.suspected_infection_hour,
    facts.sepsis_hour,
    facts.septic_shock,
    {{ as_flag('facts.aki_stage is not null') }} as aki_assessable,
    facts.aki_stage,
    facts.invasive_ventilation,
    facts.ventilation_hours,
    case when facts.hospital_charts_infusions = 1 then facts.vasopressor end as vasopressor,
    case when facts.hospital_charts_infusions = 1 then facts.vasopressor_hours end as vasopressor_hours,
    case when facts.hospital_charts_infusions = 1 then facts.dose_unknown end as dose_unknown,
    facts.peak_dose,
    facts.first_day_peak_dose,
    facts.mean_dose,
    facts.icu_mortality,
    facts.hospital_mortality,
    facts.mortality_28d,
    facts.mortality_90d,
    facts.icu_readmission,
    facts.{{ interfaces() | join(', facts.') }}
from stays
inner join facts on stays.source = facts.source and stays.stay_id = facts.stay_id
