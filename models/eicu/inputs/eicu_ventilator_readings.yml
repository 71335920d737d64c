models:
  - name: eicu_ventilator_readings
    description: Each valid volume, rate and pressure of a ventilator in respiratory charting.
    config:
      meta:
        grain: charted value
        key: []
        no_key: Several values can share a time.
        row_count:
          at_most: "@stg_eicu_respiratorycharting"
    data_tests: [checks]
