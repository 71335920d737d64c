models:
  - name: clif_baseline_creatinines
    description: The valid creatinines that are filed under each hospitalization.
    config:
      meta:
        grain: hospitalization and creatinine result
        key: []
        no_key: Several specimens can share a time.
        row_count:
          at_most: "@stg_clif_labs where lab_category = 'creatinine'"
    data_tests: [checks]
