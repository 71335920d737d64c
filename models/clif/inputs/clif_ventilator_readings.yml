models:
  - name: clif_ventilator_readings
    description: Each valid volume, rate and pressure of a ventilator in a stay.
    config:
      meta:
        grain: charted value
        key: []
        no_key: Several values can share a time.
        row_count:
          at_most: "@clif_respiratory_settings"
    data_tests: [checks]
