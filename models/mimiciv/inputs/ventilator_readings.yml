models:
  - name: ventilator_readings
    description: Each valid volume, rate and pressure of a ventilator.
    config:
      meta:
        grain: charted value
        key: []
        no_key: Several values can share a time.
        row_count:
          at_most: "@stg_chartevents"
        must:
          the reading is known: reading is not null and reading >= 0
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: When it was charted.}
      - {name: measure, description: "`tidal_volume_observed` or `tidal_volume_set` in mL; `resp_rate_total` or `resp_rate_set`; `peep`, `plateau_pressure` or `peak_pressure` in cmH2O."}
      - {name: reading, description: The value.}
