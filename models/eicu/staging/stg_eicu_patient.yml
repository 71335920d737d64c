models:
  - name: stg_eicu_patient
    description: What concepts use of patient.
    config:
      meta:
        grain: unit stay
        key: [patientunitstayid]
    data_tests: [guarantees]
