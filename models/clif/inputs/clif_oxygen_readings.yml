models:
  - name: clif_oxygen_readings
    description: Each valid `po2_arterial` and `spo2`.
    config:
      meta:
        grain: reading
        options: [implausible_values]
        key: []
        no_key: A quantity can be recorded twice at one time.
    data_tests: [checks]
