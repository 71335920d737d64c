models:
  - name: eicu_weights
    description: Every recorded weight in kg, at any time, from four tables.
    config:
      meta:
        grain: recorded weight
        key: []
        no_key: The sources repeat weights, and the repeats are kept.
        row_count:
          at_least: "@stg_eicu_infusiondrug where patientweight is not null"
        must:
          a row has a weight: weight is not null
    data_tests: [guarantees]
