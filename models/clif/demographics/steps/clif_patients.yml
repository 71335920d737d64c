models:
  - name: clif_patients
    description: Each patient, with the first recorded death.
    config:
      meta:
        grain: patient
        key: [subject_id]
        row_count:
          at_most: "@stg_clif_patient"
    data_tests: [checks]
