models:
  - name: eicu_study_respiration
    description: Each sign of respiratory support, charted FiO2, and part of a blood gas, with when it was recorded.
    config:
      meta:
        grain: recorded row
        options: [fio2_range]
        key: []
        no_key: Rows that repeat each other are kept.
    data_tests: [guarantees]
