models:
  - name: eicu_oxygenation_readings
    description: >-
      Each valid SpO2 that nurses charted, and each FiO2, set PEEP and oxygen flow of respiratory charting or a gas.
    config:
      meta:
        grain: charted value
        options: [results_as_text]
        key: []
        no_key: Several values can share a time.
    data_tests: [checks]
