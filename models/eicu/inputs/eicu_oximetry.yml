models:
  - name: eicu_oximetry
    description: Each SpO2 that nurses charted and each charted FiO2, if the ratio is to be estimated.
    config:
      meta:
        grain: reading
        options: [respiration_without_gas]
        key: []
        no_key: A quantity can be charted twice at one time.
        row_count:
          at_least: "@eicu_pivoted_vital where spo2 is not null and $respiration_without_gas = 'spo2_ratio'"
    data_tests: [checks]
