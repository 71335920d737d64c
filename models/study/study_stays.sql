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
    case when stays.nth_of_patient = 1 then 1 else 0 end as is_first_stay_of_patient,
    case when stays.nth_of_admission = 1 then 1 else 0 end as is_first_stay_of_admission,
    {{ elapsed('hour', 'stays.intime', 'stays.admittime') }} as admission_hour,
    {{ elapsed('hour', 'stays.intime', 'stays.outtime') }} as icu_exit_hour,
    {{ elapsed('hour', 'stays.intime', 'stays.dischtime') }} as discharge_hour,
    facts.charlson,
    facts.sofa,
    facts.oasis,
    facts.gcs,
    case when facts.sepsis_hour is not null then 1 else 0 end as sepsis3,
    facts.suspected_infection_hour,
    facts.sepsis_hour,
    facts.septic_shock,
    case when facts.aki_stage is not null then 1 else 0 end as aki_assessable,
    facts.aki_stage,
    support.invasive_ventilation,
    support.ventilation_hours,
    case when facts.hospital_charts_infusions = 1 then support.vasopressor end as vasopressor,
    case when facts.hospital_charts_infusions = 1 then support.vasopressor_hours end as vasopressor_hours,
    case when facts.hospital_charts_infusions = 1 then support.dose_unknown end as dose_unknown,
    support.peak_dose,
    support.first_day_peak_dose,
    support.mean_dose,
    facts.icu_mortality,
    facts.hospital_mortality,
    facts.mortality_28d,
    facts.mortality_90d,
    facts.icu_readmission,
    facts.hospital_charts_infusions,
    facts.hospital_charts_nursing,
    facts.hospital_charts_urine,
    facts.hospital_charts_medications,
    facts.hospital_charts_ventilation,
    facts.hospital_reports_cultures
from stays
inner join facts on stays.source = facts.source and stays.stay_id = facts.stay_id
inner join {{ ref('organ_support') }} as support on stays.source = support.source and stays.stay_id = support.stay_id
