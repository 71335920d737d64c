-- One row for each ICU stay of each database. What could not be assessed is NULL, never 0.
with stays as (
    select * from {{ ref('study_bounds') }}
),

facts as (
    {{ of_each_source('study_facts') }}
),

feeds as (
    {{ of_each_source('study_feeds') }}
),

drug_feeds as (
    {{ of_each_source('study_drug_feeds') }}
),

bedside as (
    {{ of_each_source('bedside_facts') }}
),

-- Any source can show an event, but only a hospital that records such events can show that there was none.
-- An event that is only noted, or only scored by SOFA or OASIS, has no duration and no dose.
events as (
    select
        source,
        stay_id,
        case when facts.sepsis_hour is not null then 1 when feeds.hospital_charts_sepsis = 1 then 0 end as sepsis3,
        case
            when support.invasive_ventilation = 1 or facts.is_ventilation_noted then 1
            when feeds.hospital_charts_ventilation = 1 then 0
        end as invasive_ventilation,
        case
            when support.vasopressor = 1 or facts.is_vasopressor_noted then 1
            when feeds.hospital_charts_infusions = 1 then 0
        end as vasopressor,
        -- Kidneys that have failed for good cannot be staged for an acute injury.
        case when coalesce(facts.chronic_dialysis, 0) = 0 then facts.aki_stage end as aki_stage
    from facts
    inner join feeds using (source, stay_id)
    inner join {{ ref('organ_support') }} as support using (source, stay_id)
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
    events.sepsis3,
    facts.suspected_infection_hour,
    facts.sepsis_hour,
    case
        when events.sepsis3 is null or feeds.hospital_charts_infusions = 0 then null
        when facts.septic_shock = 1 or events.sepsis3 = 0 or events.vasopressor = 0 then facts.septic_shock
        -- On vasopressors, it takes a lactate and a charted infusion to rule shock out.
        when not facts.lacks_lactate and support.vasopressor = 1 then 0
    end as septic_shock,
    case when events.aki_stage is not null then 1 else 0 end as aki_assessable,
    events.aki_stage,
    events.invasive_ventilation,
    case
        when events.invasive_ventilation = support.invasive_ventilation then support.ventilation_hours
    end as ventilation_hours,
    events.vasopressor,
    case when events.vasopressor = support.vasopressor then support.vasopressor_hours end as vasopressor_hours,
    case when support.vasopressor = 1 then support.dose_unknown else events.vasopressor end as dose_unknown,
    support.peak_dose,
    support.first_day_peak_dose,
    support.mean_dose,
    facts.icu_mortality,
    facts.hospital_mortality,
    facts.mortality_28d,
    facts.mortality_90d,
    facts.icu_readmission,
    feeds.hospital_charts_infusions,
    feeds.hospital_charts_nursing,
    feeds.hospital_charts_urine,
    feeds.hospital_charts_medications,
    feeds.hospital_charts_ventilation,
    feeds.hospital_reports_cultures,
    feeds.hospital_charts_sepsis,
    facts.chronic_dialysis,
    facts.gcs_motor,
    drug_feeds.doses_charted,
    drug_feeds.hospital_charts_blood,
    profiles.height,
    -- kg/m2
    facts.weight_for_bmi / nullif(profiles.height * profiles.height / 10000, 0) as bmi,
    profiles.race_group,
    profiles.unit_type,
    profiles.unit,
    profiles.insurance,
    profiles.marital_status,
    profiles.stay_type,
    profiles.survival_days,
    profiles.survival_event,
    profiles.follow_up_days,
    bedside.delirium,
    bedside.delirium_free_days,
    bedside.extubation_hour,
    bedside.reintubated_48h,
    bedside.ards_oxygenation_berlin,
    bedside.ards_confirmed_hour_berlin,
    bedside.ards_severity_berlin,
    bedside.ards_oxygenation_global,
    bedside.ards_confirmed_hour_global,
    bedside.ards_severity_global,
    bedside.tidal_volume_per_kg,
    bedside.driving_pressure,
    bedside.mechanical_power,
    bedside.news2,
    facts.adult_sepsis_event,
    facts.apache_iv,
    facts.apache_iv_mortality,
    facts.source_admission_id,
    facts.source_hospital_id
from stays
inner join facts on stays.source = facts.source and stays.stay_id = facts.stay_id
inner join feeds on stays.source = feeds.source and stays.stay_id = feeds.stay_id
inner join drug_feeds on stays.source = drug_feeds.source and stays.stay_id = drug_feeds.stay_id
inner join {{ ref('stay_profiles') }} as profiles on stays.source = profiles.source and stays.stay_id = profiles.stay_id
inner join bedside on stays.source = bedside.source and stays.stay_id = bedside.stay_id
inner join events on stays.source = events.source and stays.stay_id = events.stay_id
inner join {{ ref('organ_support') }} as support on stays.source = support.source and stays.stay_id = support.stay_id
