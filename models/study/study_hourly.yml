models:
  - name: study_hourly
    description: >-
      What had been recorded of each ICU stay by each whole hour from entry: the latest vital signs and results with
      their age, urine, vasopressor dose and SOFA. A value appears once it was stored, not when it was charted.
    config:
      alias: hourly
      meta:
        grain: ICU stay and hour
        options: [nee_formula]
        key: [source, stay_id, hour]
        row_count:
          one_row_per: "@hourly_organs"
        sequence: {column: hour, within: [source, stay_id], from: 0}
        must:
          no value comes from the future: >-
            least(
            heart_rate_age, sbp_age, dbp_age, mbp_age, resp_rate_age, temperature_age,
            spo2_age, gcs_age, weight_age, invasive_ventilation_age, pao2fio2ratio_age, lactate_age,
            creatinine_age, bun_age, sodium_age, potassium_age, bicarbonate_age, glucose_age,
            bilirubin_age, platelets_age, wbc_age, hemoglobin_age, inr_age
            ) >= 0
          a value comes with its age: >-
            (heart_rate is null) = (heart_rate_age is null) and (creatinine is null) = (creatinine_age is null)
          the flags are 0 or 1: vasopressor is not null and vasopressor in (0, 1) and invasive_ventilation in (0, 1)
          a day's urine includes the last 6 hours': urine_6h_ml >= 0 and urine_6h_ml <= urine_24h_ml
          only a vasopressor has a dose: coalesce(norepinephrine_equivalent_dose, 0) = 0 or vasopressor = 1
          SOFA is 0 to 24: sofa is not null and sofa between 0 and 24
        known_rows: {mimic-iv: {demo: 12428}, eicu: {demo: 147645}}
        methods: >-
          The latest vital signs and laboratory results, urine output, vasopressor dose and Sequential Organ Failure
          Assessment (SOFA) of each ICU stay at each whole hour from entry. A value counted from the time that it was
          stored, or from its charted time where that was unknown. {gcs_intubated}. {nee_formula}.
        citations:
          - Vincent et al., Intensive Care Med 1996;22:707
          - Goradia et al., J Crit Care 2021
        limits:
          - >-
            A row without a time of storage counts as recorded when charted. That holds for the MIMIC-IV demo's
            `chartevents`, and for eICU's infusions, treatments, care plans and admission weight.
          - >-
            A value is carried forward however old it is, from up to 7 days before entry. Set your own limit with its
            `_age` column.
          - >-
            The rows stop at ICU exit, so their number gives away the length of stay. A MIMIC-IV infusion also stops at
            its end time, whenever that was entered.
          - >-
            MIMIC-IV often stores an infusion after it began, or even ended. Until then it is absent here, so the
            dose can be missing while the drug runs.
          - >-
            `sofa` differs from the concept `sofa`: it has other hours, sees only what was recorded, and scores urine as
            the plain sum of 24 hours, from hour 24. Urine that was never charted looks like oliguria.
          - An organ without a measurement is NULL, and adds 0 to `sofa`.
          - >-
            `vasopressor` is 0 in a hospital of eICU that charts no infusions. See `hospital_charts_infusions` in
            `study.stays`.
          - Urine leaves out bladder irrigation, and eICU's vital signs leave out the monitors' unvalidated readings.
    data_tests: [guarantees, expectations]
    columns:
      - {name: source, description: "The database: `mimic-iv` or `eicu`."}
      - {name: stay_id, description: "The ICU stay: MIMIC-IV's `stay_id` or eICU's `patientunitstayid`. Join on `source` too."}
      - {name: hour, description: The whole hours since ICU entry. Hour 0 is the moment of entry., config: {meta: {unit: h}}}
      - {name: heart_rate, description: The latest heart rate., config: {meta: {unit: /min}}}
      - {name: heart_rate_age, description: "The time since `heart_rate` was charted.", config: {meta: {unit: h}}}
      - {name: sbp, description: "The latest systolic pressure, arterial or by cuff.", config: {meta: {unit: mmHg}}}
      - {name: sbp_age, description: "The time since `sbp` was charted.", config: {meta: {unit: h}}}
      - {name: dbp, description: "The latest diastolic pressure, arterial or by cuff.", config: {meta: {unit: mmHg}}}
      - {name: dbp_age, description: "The time since `dbp` was charted.", config: {meta: {unit: h}}}
      - {name: mbp, description: "The latest mean pressure, arterial or by cuff.", config: {meta: {unit: mmHg}}}
      - {name: mbp_age, description: "The time since `mbp` was charted.", config: {meta: {unit: h}}}
      - {name: resp_rate, description: The latest respiratory rate., config: {meta: {unit: /min}}}
      - {name: resp_rate_age, description: "The time since `resp_rate` was charted.", config: {meta: {unit: h}}}
      - {name: temperature, description: The latest temperature., config: {meta: {unit: °C}}}
      - {name: temperature_age, description: "The time since `temperature` was charted.", config: {meta: {unit: h}}}
      - {name: spo2, description: The latest pulse oximetry., config: {meta: {unit: "%"}}}
      - {name: spo2_age, description: "The time since `spo2` was charted.", config: {meta: {unit: h}}}
      - {name: gcs, description: The latest Glasgow Coma Scale total., config: {meta: {unit: points}}}
      - {name: gcs_age, description: "The time since `gcs` was charted.", config: {meta: {unit: h}}}
      - {name: weight, description: "The latest weight, which in eICU is the admission weight.", config: {meta: {unit: kg}}}
      - {name: weight_age, description: "The time since `weight` was charted.", config: {meta: {unit: h}}}
      - {name: invasive_ventilation, description: "The latest sign of respiratory support: 1 if invasive, else 0."}
      - {name: invasive_ventilation_age, description: "The time since `invasive_ventilation` was charted.", config: {meta: {unit: h}}}
      - {name: pao2fio2ratio, description: The latest arterial PaO2/FiO2., config: {meta: {unit: mmHg}}}
      - {name: pao2fio2ratio_age, description: "The time since `pao2fio2ratio` was charted.", config: {meta: {unit: h}}}
      - {name: lactate, description: The latest lactate., config: {meta: {unit: mmol/L}}}
      - {name: lactate_age, description: "The time since `lactate` was charted.", config: {meta: {unit: h}}}
      - {name: creatinine, description: The latest creatinine., config: {meta: {unit: mg/dL}}}
      - {name: creatinine_age, description: "The time since `creatinine` was charted.", config: {meta: {unit: h}}}
      - {name: bun, description: The latest urea nitrogen., config: {meta: {unit: mg/dL}}}
      - {name: bun_age, description: "The time since `bun` was charted.", config: {meta: {unit: h}}}
      - {name: sodium, description: The latest sodium., config: {meta: {unit: mEq/L}}}
      - {name: sodium_age, description: "The time since `sodium` was charted.", config: {meta: {unit: h}}}
      - {name: potassium, description: The latest potassium., config: {meta: {unit: mEq/L}}}
      - {name: potassium_age, description: "The time since `potassium` was charted.", config: {meta: {unit: h}}}
      - {name: bicarbonate, description: The latest bicarbonate., config: {meta: {unit: mEq/L}}}
      - {name: bicarbonate_age, description: "The time since `bicarbonate` was charted.", config: {meta: {unit: h}}}
      - {name: glucose, description: The latest laboratory glucose., config: {meta: {unit: mg/dL}}}
      - {name: glucose_age, description: "The time since `glucose` was charted.", config: {meta: {unit: h}}}
      - {name: bilirubin, description: The latest total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_age, description: "The time since `bilirubin` was charted.", config: {meta: {unit: h}}}
      - {name: platelets, description: The latest platelet count., config: {meta: {unit: K/µL}}}
      - {name: platelets_age, description: "The time since `platelets` was charted.", config: {meta: {unit: h}}}
      - {name: wbc, description: The latest white cell count., config: {meta: {unit: K/µL}}}
      - {name: wbc_age, description: "The time since `wbc` was charted.", config: {meta: {unit: h}}}
      - {name: hemoglobin, description: The latest hemoglobin., config: {meta: {unit: g/dL}}}
      - {name: hemoglobin_age, description: "The time since `hemoglobin` was charted.", config: {meta: {unit: h}}}
      - {name: inr, description: The latest INR., config: {meta: {unit: ratio}}}
      - {name: inr_age, description: "The time since `inr` was charted.", config: {meta: {unit: h}}}
      - {name: urine_total_ml, description: The urine charted since entry; NULL until there is a record., config: {meta: {unit: mL}}}
      - {name: urine_6h_ml, description: The urine charted in the last 6 hours; NULL without a record., config: {meta: {unit: mL}}}
      - {name: urine_24h_ml, description: The urine charted in the last 24 hours; NULL without a record., config: {meta: {unit: mL}}}
      - {name: vasopressor, description: "1 if a recorded vasopressor is running at this moment, else 0."}
      - {name: norepinephrine_equivalent_dose, description: "The dose at this moment; 0 without a vasopressor, and NULL if the dose of one is unknown.", config: {meta: {unit: mcg/kg/min}}}
      - {name: sofa_respiration, description: The worst respiration score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_coagulation, description: The worst coagulation score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_liver, description: The worst liver score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_cardiovascular, description: The worst cardiovascular score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_cns, description: The worst neurological score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_renal, description: The worst renal score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa, description: The sum of the six organs., config: {meta: {unit: points}}}
unit_tests:
  # 100 mL are charted in the first hour and stored in the second. The infusion is stored an hour after it starts.
  - name: study_hourly_counts_urine_and_doses_once_recorded
    model: study_hourly
    given:
      - input: ref('hourly_latest')
        rows: &hours
          - {source: mimic-iv, stay_id: 1, hour: 1}
          - {source: mimic-iv, stay_id: 1, hour: 2}
          - {source: mimic-iv, stay_id: 1, hour: 7}
          - {source: eicu, stay_id: 1, hour: 2}
      - {input: ref('hourly_organs'), rows: *hours}
      - input: ref('study_readings')
        rows:
          - {stay_id: 1, measure: urine, charted: 0.5, hour: 2, reading: 100}
      - input: ref('study_infusions')
        rows:
          - {stay_id: 1, drug: norepinephrine, started: 0.5, ended: 7, hour: 2, vaso_rate: 0.25}
      - {input: ref('eicu_study_readings'), rows: []}
      - input: ref('eicu_study_infusions')
        rows:
          - {stay_id: 1, drug: dopamine, started: 2, ended: 3, hour: 2, vaso_rate: null}
    expect:
      format: csv
      rows: |
        source,hour,urine_total_ml,urine_6h_ml,urine_24h_ml,vasopressor,norepinephrine_equivalent_dose
        mimic-iv,1,,,,0,0
        mimic-iv,2,100,100,100,1,0.25
        mimic-iv,7,100,,100,0,0
        eicu,2,,,,1,
