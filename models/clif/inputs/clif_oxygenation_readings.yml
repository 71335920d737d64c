models:
  - name: clif_oxygenation_readings
    description: Each valid `spo2`, `fio2_set`, `peep_set` and `lpm_set` of a stay.
    config:
      meta:
        grain: charted value
        key: []
        no_key: Several values can share a time.
    data_tests: [checks]
