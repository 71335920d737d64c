models:
  - name: oxygenation_readings
    description: Each valid SpO2, FiO2, set PEEP and oxygen flow.
    config:
      meta:
        grain: charted value
        key: []
        no_key: Several values can share a time.
        must:
          the reading is known: measure in ('spo2', 'fio2', 'peep', 'o2_flow') and reading is not null and reading >= 0
          FiO2 is in percent: measure <> 'fio2' or reading between 20 and 100
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: When it was charted.}
      - {name: measure, description: "`spo2` or `fio2` in percent, `peep` in cmH2O, or `o2_flow` in L/min."}
      - {name: reading, description: The value.}
