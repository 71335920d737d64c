models:
  - name: eicu_oxygen_readings
    description: Each PaO2, and each SpO2 that nurses charted or a monitor recorded, by unit stay.
    config:
      meta:
        grain: reading
        options: [implausible_values, results_as_text]
        key: []
        no_key: A quantity can be recorded twice at one time.
    data_tests: [checks]
