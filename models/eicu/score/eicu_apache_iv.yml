models:
  - name: eicu_apache_iv
    description: >-
      The APACHE IV scores and predictions that eICU recorded for each unit stay, in version IVa (by default). Nothing
      is computed again. APACHE's -1 for a missing value is NULL, column by column, and a score of 0 is real.
    config:
      alias: apache_iv
      tags: [extension]
      meta:
        level: {highest: apache_score}
        grain: unit stay
        key: [patientunitstayid]
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          the version is the chosen one: apache_version = $apache_version
          nothing is negative: >-
            least(apache_score, acute_physiology_score, predicted_icu_mortality, predicted_hospital_mortality,
            predicted_icu_days, predicted_hospital_days, predicted_ventilation_days) >= 0
          a probability is at most 1: predicted_icu_mortality <= 1 and predicted_hospital_mortality <= 1
        known_rows: {demo: 2520, v2.0: 200859}
        methods: >-
          The APACHE IV scores and predictions as they were recorded in eICU, without recomputation. {apache_version}.
        citations:
          - Zimmerman et al., Crit Care Med 2006;34:1297
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - Nothing here is known at entry. That the APACHE day ends about 8 to 32 hours after it is unconfirmed.
          - In the demo, step-down stays and those under 4 hours have no result, and readmissions rarely have a hospital prediction.
          - The scores are the same in both versions, but the predictions differ.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: apache_version, description: "`IVa` or `IV`; NULL without a result, like all that follows."}
      - {name: apache_score, description: The APACHE score., config: {meta: {unit: points}}}
      - {name: acute_physiology_score, description: Its part for acute physiology., config: {meta: {unit: points}}}
      - {name: predicted_icu_mortality, description: "The probability of death in the unit, 0 to 1."}
      - {name: predicted_hospital_mortality, description: "The probability of death in hospital, 0 to 1."}
      - {name: predicted_icu_days, description: The predicted stay in the unit., config: {meta: {unit: days}}}
      - {name: predicted_hospital_days, description: The predicted stay in hospital., config: {meta: {unit: days}}}
      - {name: predicted_ventilation_days, description: The predicted time on a ventilator., config: {meta: {unit: days}}}
