models:
  - name: eicu_weight_entries
    description: Every entry of a weight in four tables, in kg, with when it was entered.
    config:
      meta:
        grain: entry of a weight
        key: []
        no_key: The sources repeat weights, and the repeats are kept.
        row_count:
          at_least: "@stg_eicu_infusiondrug where patientweight is not null"
        must:
          a row has a weight: weight is not null
    data_tests: [checks]
