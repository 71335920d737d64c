models:
  - name: eicu_admission_clocks
    description: What puts each unit stay's offsets on the clock of its hospital admission.
    config:
      meta:
        grain: unit stay
        key: [patientunitstayid]
        row_count:
          one_row_per: "@stg_eicu_patient"
    data_tests: [checks]
