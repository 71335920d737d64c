models:
  - name: study_stays
    description: >-
      What a study needs of each ICU stay of each database: demographics, first-day scores, sepsis, kidney injury,
      organ support, bedside concepts and outcomes. Times are hours since ICU entry. Each column has the limits of its
      concept.
    config:
      alias: stays
      meta:
        grain: ICU stay
        key: [source, stay_id]
        row_count:
          one_row_per: "@study_bounds"
        must:
          a patient's first stay is the first of its admission: is_first_stay_of_patient <= is_first_stay_of_admission
          the stay lies within its admission: admission_hour <= 0 and icu_exit_hour <= discharge_hour
          only sepsis has a time: >-
            (coalesce(sepsis3, 0) = 1) = (sepsis_hour is not null) and suspected_infection_hour <= sepsis_hour
          septic shock is sepsis: septic_shock <= coalesce(sepsis3, 0)
          only an assessable stay has a kidney stage: (aki_assessable = 1) = (aki_stage is not null) and aki_stage between 0 and 3
          chronic dialysis is not assessable: >-
            (chronic_dialysis is not null or source = 'clif') and chronic_dialysis + aki_assessable <= 1
          the support flags follow the hours: >-
            (invasive_ventilation = 1) = (ventilation_hours > 0) and (vasopressor = 1) = (vasopressor_hours > 0)
          what is unknown has no duration: >-
            (invasive_ventilation is not null or ventilation_hours is null)
            and (vasopressor is not null or vasopressor_hours is null) and (vasopressor is null) = (dose_unknown is null)
          a vasopressor without a duration has an unknown dose: vasopressor_hours is not null or dose_unknown = 1
          only a hospital that charts an event can lack it: >-
            (coalesce(sepsis3, 0) = 1 or (sepsis3 is null) = (hospital_charts_sepsis = 0))
            and (coalesce(vasopressor, 0) = 1 or (vasopressor is null) = (hospital_charts_infusions = 0))
            and (coalesce(invasive_ventilation, 0) = 1 or (invasive_ventilation is null) = (hospital_charts_ventilation = 0))
          only a vasopressor has a dose: coalesce(peak_dose, mean_dose) is null or coalesce(vasopressor, 0) = 1
          the first day's peak is within the stay's: first_day_peak_dose <= peak_dose
          survival is known in all its columns or none: >-
            (survival_event is null) = (survival_days is null) and (survival_event is null) = (follow_up_days is null)
          only death ends survival before follow-up: >-
            survival_days between 0 and follow_up_days and (survival_event = 1 or survival_days = follow_up_days)
          the motor score is on its scale: gcs_motor between 1 and 6
        known_rows: {mimic-iv: {demo: 140}, eicu: {demo: 2520}, clif: {demo: 140}}
        methods: >-
          The demographics, first-day severity scores, sepsis, kidney injury, organ support and outcomes of each ICU
          stay. Sepsis-3 was a suspected infection with organ dysfunction from {sepsis_hours_before} before the
          suspicion to {sepsis_hours_after} after it. {sepsis_organ_dysfunction}. Cultures were sought from
          {culture_before_hours} before an antibiotic to {culture_after_hours} after it. {infection_evidence_needed}.
          {gcs_intubated}. Kidney injury was the worst KDIGO stage in the ICU, and was not assessed in patients on
          chronic dialysis. {aki_dialysis}. {nee_formula}. The peak vasopressor dose was the highest that was held for
          {infusion_min_minutes}. Delirium was unknown in patients who were never screened. ARDS was not diagnosed: only
          its criteria of oxygenation and pressure were assessed. An event counted as absent only in a hospital that recorded its sources.
          {clif_bridge_procedures}. {clif_follow_up_complete}.
        methods_on:
          clif: Antibiotics were doses given, and screening swabs could not be told from other cultures.
        citations:
          - Singer et al., JAMA 2016;315:801
          - KDIGO Clinical Practice Guideline for Acute Kidney Injury, Kidney Int Suppl 2012;2:1
          - Goradia et al., J Crit Care 2021
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - Most columns sum up the first day, the stay or the admission, and so look ahead; to predict, use `study.hourly`.
          - One row of any stay sets a hospital's flag, so a 1 does not show that every unit or year charted it, and a 0 in the demo can be chance.
          - eICU dates an admission only by its year, so a patient's first stay is a guess among admissions of one year.
          - An organ or component without data adds 0 to `sofa` and `oasis`, so both run low in hospitals that chart little.
          - eICU's censoring at discharge is informative, since the healthier leave. In MIMIC-IV, only survivors can have a height from a later outpatient visit.
    data_tests: [checks]
    columns:
      - {name: source, description: "The database: `mimic-iv`, `eicu` or `clif`."}
      - {name: stay_id, description: "The ICU stay: MIMIC-IV's `stay_id`, eICU's `patientunitstayid`, or the number in `clif.icustay_detail`. Join on `source` too."}
      - {name: patient_id, description: "MIMIC-IV's `subject_id`, eICU's `uniquepid` or CLIF's `patient_id`, as text."}
      - {name: admission_id, description: "MIMIC-IV's `hadm_id` or eICU's `patienthealthsystemstayid`. In CLIF a number, which changes when data is added."}
      - {name: hospital_id, description: "eICU's `hospitalid`, or in CLIF a number like `admission_id`; NULL in MIMIC-IV."}
      - {name: age, description: The age at admission. MIMIC-IV and eICU mask ages above 89., config: {meta: {unit: years}}}
      - {name: gender, description: "`F` or `M`; NULL if neither is recorded."}
      - {name: race, description: "MIMIC-IV's race, eICU's ethnicity or CLIF's `race_category`. `race_group` harmonises them."}
      - {name: weight, description: "The admission weight, or else the first day's mean. In CLIF, the hospitalization's weight nearest to ICU entry.", config: {meta: {unit: kg}}}
      - {name: is_first_stay_of_patient, description: "1 for the patient's first ICU stay in the database, else 0. On eICU, admissions of one year and age are in the order of their ids, with a fatal one last."}
      - {name: is_first_stay_of_admission, description: "1 for the first ICU stay of this hospital admission, else 0."}
      - {name: admission_hour, description: Hospital admission; 0 if that is unknown or after ICU entry., config: {meta: {unit: h}}}
      - {name: icu_exit_hour, description: "ICU exit, and so the length of stay.", config: {meta: {unit: h}}}
      - {name: discharge_hour, description: "Hospital discharge, or ICU exit if that is later; NULL for a CLIF patient who is still in hospital.", config: {meta: {unit: h}}}
      - {name: charlson, description: The Charlson comorbidity index; NULL in a CLIF hospital without diagnoses., config: {meta: {unit: points}}}
      - {name: sofa, description: "The first day's SOFA; NULL in a CLIF hospital that records none of its organs.", config: {meta: {unit: points}}}
      - {name: oasis, description: "The first day's OASIS; NULL in CLIF.", config: {meta: {unit: points}}}
      - {name: gcs, description: "The first day's lowest Glasgow Coma Scale total, as `sofa` used it; NULL without one.", config: {meta: {unit: points}}}
      - {name: sepsis3, description: "1 if the stay has a Sepsis-3 event. Else 0, or NULL where `hospital_charts_sepsis` is 0."}
      - {name: suspected_infection_hour, description: "That event's suspicion of infection; NULL without sepsis.", config: {meta: {unit: h}}}
      - {name: sepsis_hour, description: The later of that suspicion and the qualifying SOFA; NULL without sepsis., config: {meta: {unit: h}}}
      - {name: septic_shock, description: "1 if that event came with septic shock, else 0; NULL where `sepsis3` is or the hospital charts no infusions, and for sepsis on a vasopressor without a lactate or a charted infusion."}
      - {name: aki_assessable, description: "1 if the ICU stay has a creatinine with a baseline, a urine stage or dialysis; else 0, as on chronic dialysis."}
      - {name: aki_stage, description: "The worst KDIGO stage in the ICU, 0 to 3, by `kdigo_stages`; NULL if not assessable. `study.aki_episodes` also uses the ward, and can find more."}
      - {name: invasive_ventilation, description: "1 if invasive ventilation is charted during the stay, or `sofa` or `oasis` counted it. Else 0, or NULL where `hospital_charts_ventilation` is 0."}
      - {name: ventilation_hours, description: "The time on invasive ventilation within the stay; NULL where the flag is, or if only a score shows it.", config: {meta: {unit: h}}}
      - {name: vasopressor, description: "1 if a vasopressor ran during the stay, eICU's treatment list names one, or `sofa` counted one. Else 0, or NULL where `hospital_charts_infusions` is 0."}
      - {name: vasopressor_hours, description: "The time on any vasopressor within the stay; NULL where the flag is, or if no infusion in the stay shows it.", config: {meta: {unit: h}}}
      - {name: dose_unknown, description: "1 if the dose is unknown for some or all of that time, which the three doses leave out; else 0; NULL where `vasopressor` is."}
      - {name: peak_dose, description: "The highest norepinephrine-equivalent dose held for `infusion_min_minutes`; NULL without one.", config: {meta: {unit: mcg/kg/min}}}
      - {name: first_day_peak_dose, description: The same from ICU entry to the end of the first day., config: {meta: {unit: mcg/kg/min}}}
      - {name: mean_dose, description: The time-weighted mean dose while a known dose ran; NULL without one., config: {meta: {unit: mcg/kg/min}}}
      - {name: icu_mortality, description: "1 for death in the ICU, else 0; NULL if unknown."}
      - {name: hospital_mortality, description: "1 for death in hospital, else 0; NULL if unknown."}
      - {name: mortality_28d, description: "1 for death by day 28, else 0; NULL in eICU, in CLIF without `clif_follow_up_complete`, or if the dates conflict."}
      - {name: mortality_90d, description: "1 for death by day 90, else 0; NULL in eICU, in CLIF without `clif_follow_up_complete`, or if the dates conflict."}
      - {name: icu_readmission, description: "1 for a return to an ICU in this admission after time outside one, else 0: a transfer is none. NULL after death in the ICU."}
      - {name: hospital_charts_infusions, description: "1 if any stay of the hospital has an infusion, else 0; always 1 in MIMIC-IV."}
      - {name: hospital_charts_nursing, description: "1 if any stay of the hospital has nurses' charting that the concepts read, else 0; always 1 in MIMIC-IV."}
      - {name: hospital_charts_urine, description: "1 if any stay of the hospital has a urine entry, else 0; always 1 in MIMIC-IV."}
      - {name: hospital_charts_medications, description: "1 if any stay of the hospital has a medication order, or in CLIF an intermittent dose, else 0; always 1 in MIMIC-IV."}
      - {name: hospital_charts_ventilation, description: "1 if any stay of the hospital has a care plan for ventilation, a treatment list, or a charted device, airway or ventilator setting, else 0; always 1 in MIMIC-IV."}
      - {name: hospital_reports_cultures, description: "1 if any stay of the hospital has a culture in the laboratory's table, else 0; always 1 in MIMIC-IV."}
      - {name: hospital_charts_sepsis, description: "1 if any stay of the hospital has a medication order or an antibiotic, and where `infection_evidence_needed` asks for one, any has a culture; else 0. CLIF needs both doses and cultures. Always 1 in MIMIC-IV."}
      - {name: chronic_dialysis, description: "1 if chronic dialysis is recorded in the chart, the history or the admission's diagnoses, else 0. MIMIC-IV's codes can reflect dialysis that began in this admission. NULL in a CLIF hospital without diagnoses."}
      - {name: gcs_motor, description: "The first day's lowest motor score, intubated or not; NULL without one.", config: {meta: {unit: points}}}
      - {name: doses_charted, description: "1 if the stay has at least 10 rows of `emar` for each ICU day, and so no orders in `study.drugs`; else 0, as always on eICU."}
      - {name: hospital_charts_blood, description: "1 if any stay of the hospital has a blood product, else 0."}
      - {name: height, description: "The stay's first plausible height. In MIMIC-IV, else its admission's first, or else the outpatient record's latest before the stay or first after it. In CLIF, the median of the patient's.", config: {meta: {unit: cm}}}
      - {name: bmi, description: "The body mass index, from `weight` and `height`; NULL without both, and on eICU without an admission weight.", config: {meta: {unit: kg/m2}}}
      - {name: race_group, description: "`race` as `white`, `black`, `hispanic`, `asian`, `other` or `unknown`, by the seed `words`. In CLIF a Hispanic `ethnicity_category` goes first."}
      - {name: unit_type, description: "`unit` as `medical`, `surgical`, `medical_surgical`, `cardiac`, `neuro` or `other`, by the seed `words`."}
      - {name: unit, description: "MIMIC-IV's `first_careunit`, eICU's `unittype` or CLIF's first `location_type`."}
      - {name: insurance, description: "As MIMIC-IV records it for the admission; NULL elsewhere."}
      - {name: marital_status, description: "As MIMIC-IV records it for the admission; NULL elsewhere."}
      - {name: stay_type, description: "eICU's `unitstaytype`: `admit`, `readmit`, `transfer` or `stepdown/other`; NULL elsewhere."}
      - {name: survival_days, description: "From ICU entry to death, or else to the end of follow-up. A year's follow-up counts whole days between the dates, so a death on the day of entry is 0. NULL where `survival_event` is.", config: {meta: {unit: d}}}
      - {name: survival_event, description: "1 for death within follow-up, 0 if censored at its end; NULL if follow-up ends at a discharge without a status, or the death is dated before the stay."}
      - {name: follow_up_days, description: "The end of follow-up, since ICU entry: 365 in MIMIC-IV and with `clif_follow_up_complete`, and otherwise hospital discharge or death. NULL where `survival_event` is.", config: {meta: {unit: d}}}
      - {name: delirium, description: "1 if any screen in the ICU was positive, else 0; NULL if the patient was never screened."}
      - {name: delirium_free_days, description: "The days alive without delirium or coma, of the first 14; NULL if they have an unassessed day and no screen.", config: {meta: {unit: days}}}
      - {name: extubation_hour, description: "The first extubation after ICU entry that was not into death, comfort care or a tracheostomy, nor a discharge; NULL without one.", config: {meta: {unit: h}}}
      - {name: reintubated_48h, description: "1 for a reintubation, or any return to invasive ventilation, within 48 hours of it, else 0; NULL without one."}
      - {name: ards_oxygenation_berlin, description: "1 if the oxygenation and pressure criteria of Berlin were met, else 0; NULL without respiratory support or an assessable reading. It is not a diagnosis of ARDS."}
      - {name: ards_confirmed_hour_berlin, description: "When a second low reading confirmed them; NULL unless they were met.", config: {meta: {unit: h}}}
      - {name: ards_severity_berlin, description: "That reading's severity: `mild`, `moderate`, `severe` or `non_intubated`."}
      - {name: ards_oxygenation_global, description: "The same by the global definition, which also takes pulse oximetry and high flow. It is not a diagnosis either."}
      - {name: ards_confirmed_hour_global, description: "When a second low reading confirmed them; NULL unless they were met.", config: {meta: {unit: h}}}
      - {name: ards_severity_global, description: "That reading's severity."}
      - {name: tidal_volume_per_kg, description: "The mean tidal volume by predicted body weight, on invasive ventilation in the first 24 hours; NULL without one.", config: {meta: {unit: mL/kg}}}
      - {name: driving_pressure, description: "The mean driving pressure then.", config: {meta: {unit: cmH2O}}}
      - {name: mechanical_power, description: "The mean mechanical power then.", config: {meta: {unit: J/min}}}
      - {name: news2, description: "The highest complete NEWS2 of the first 24 hours; NULL without one.", config: {meta: {unit: points}}}
      - {name: adult_sepsis_event, description: "1 if the hospital admission has an Adult Sepsis Event, before, in or after this stay, else 0; NULL in eICU, and in a CLIF hospital without doses or cultures."}
      - {name: apache_iv, description: "The APACHE IV score that eICU recorded; NULL without one, and elsewhere.", config: {meta: {unit: points}}}
      - {name: apache_iv_mortality, description: "APACHE's recorded probability of death in hospital, 0 to 1; NULL without one, and outside eICU."}
      - {name: source_admission_id, description: "The database's own id of the admission, as text: in CLIF, `hospitalization_id`."}
      - {name: source_hospital_id, description: "Its own id of the hospital, as text: in CLIF, that of the stay's first unit. NULL in MIMIC-IV."}
unit_tests:
  # Stay 1 exists in both databases. The hospital of eICU's charts nothing, and its kidneys could not be staged.
  - name: study_stays_keep_the_unknown_apart_from_the_absent
    model: study_stays
    given:
      - input: ref('study_bounds')
        format: csv
        rows: |
          source,stay_id,intime,outtime,nth_of_patient,nth_of_admission
          mimic-iv,1,2150-01-10 08:00:00,2150-01-11 09:30:00,2,1
          eicu,1,2000-01-01 00:00:00,2000-01-01 12:00:00,1,1
      - input: ref('organ_support')
        rows:
          - {source: mimic-iv, stay_id: 1, vasopressor: 0}
          - {source: eicu, stay_id: 1, vasopressor: 0}
      - input: ref('stay_profiles')
        rows:
          - {source: mimic-iv, stay_id: 1, height: 200}
          - {source: eicu, stay_id: 1, height: 160}
      - input: ref('study_facts')
        rows:
          - {stay_id: 1, weight_for_bmi: 90, aki_stage: 0, chronic_dialysis: 0, sepsis_hour: 3}
      - {input: ref('clif_study_facts'), rows: []}
      - input: ref('eicu_study_facts')
        rows:
          - {stay_id: 1, chronic_dialysis: 0}
      - input: ref('study_feeds')
        rows:
          - {stay_id: 1, hospital_charts_infusions: 1, hospital_charts_sepsis: 1}
      - {input: ref('bedside_facts'), rows: [{stay_id: 1}]}
      - {input: ref('clif_bedside_facts'), rows: []}
      - {input: ref('eicu_bedside_facts'), rows: [{stay_id: 1}]}
      - {input: ref('study_drug_feeds'), rows: [{stay_id: 1}]}
      - {input: ref('clif_study_drug_feeds'), rows: []}
      - {input: ref('eicu_study_drug_feeds'), rows: [{stay_id: 1}]}
      - {input: ref('clif_study_feeds'), rows: []}
      - input: ref('eicu_study_feeds')
        rows:
          - {stay_id: 1, hospital_charts_infusions: 0, hospital_charts_sepsis: 0}
    expect:
      format: csv
      rows: |
        source,is_first_stay_of_patient,is_first_stay_of_admission,icu_exit_hour,sepsis3,aki_assessable,vasopressor,bmi
        mimic-iv,0,1,25.5,1,1,0,22.5
        eicu,1,1,12,,0,,
