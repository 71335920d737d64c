models:
  - name: eicu_weights
    description: Every recorded weight in kg, at any time, and whether it `is_contradicted` by the stay's other weights.
    config:
      meta:
        grain: recorded weight
        key: []
        no_key: The sources repeat weights, and the repeats are kept.
        row_count:
          at_least: "@stg_eicu_infusiondrug where patientweight is not null"
        must:
          a row has a weight: weight is not null
    data_tests: [checks]
