models:
  - name: eicu_outcomes
    description: Death and readmission.
    config:
      alias: outcomes
      tags: [extension]
      meta:
        grain: unit stay
        key: [patientunitstayid]
        row_count:
          one_row_per: >-
            @stg_eicu_patient
    data_tests: [guarantees]
