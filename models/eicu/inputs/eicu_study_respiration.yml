models:
  - name: eicu_study_respiration
    description: Each charted FiO2 and part of a blood gas, with when it was recorded.
    config:
      meta:
        grain: recorded row
        options: [results_as_text]
        key: []
        no_key: Rows that repeat each other are kept.
    data_tests: [checks]
