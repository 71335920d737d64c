models:
  - name: eicu_sofa_measurements
    description: The laboratory results, mean pressures and GCS totals that SOFA may score.
    config:
      meta:
        grain: measurement
        key: []
        no_key: Two sources can give a GCS at one time.
        row_count:
          at_least: "@eicu_mean_pressures"
    data_tests: [checks]
