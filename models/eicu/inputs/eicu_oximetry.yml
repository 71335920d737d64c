models:
  - name: eicu_oximetry
    description: Each SpO2 that nurses charted and each FiO2 of respiratory charting, if the ratio is to be estimated.
    config:
      meta:
        grain: reading
        options: [fio2_range, respiration_without_gas]
        key: []
        no_key: A quantity can be charted twice at one time.
        row_count:
          at_least: "@eicu_pivoted_vital where spo2 is not null and $respiration_without_gas = 'spo2_ratio'"
    data_tests: [guarantees]
