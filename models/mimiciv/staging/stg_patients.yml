models:
  - name: stg_patients
    description: The columns of patients that concepts use.
    config:
      meta:
        grain: patient
        key: [subject_id]
    data_tests: [guarantees]
