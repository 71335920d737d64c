models:
  - name: oximetry
    description: >-
      Each valid SpO2 and charted FiO2 of a stay. It is read only under `respiration_without_gas=spo2_ratio`, and is
      otherwise empty, since it would be large.
    config:
      meta:
        grain: reading
        options: [fio2_range, respiration_without_gas]
        key: []
        no_key: A quantity can be charted twice at one time.
        row_count:
          at_least: "@vitalsign where spo2 is not null and $respiration_without_gas = 'spo2_ratio'"
        must:
          the row is an SpO2 or an FiO2: measure in ('spo2', 'fio2') and reading is not null
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: When it was measured or set.}
      - {name: measure, description: "`spo2` or `fio2`."}
      - {name: reading, description: Its value., config: {meta: {unit: "%"}}}
