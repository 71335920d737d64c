models:
  - name: angiotensin_ii
    description: Angiotensin II infusions, where the drug is counted.
    config:
      meta:
        grain: charted infusion row
        options: [angiotensin_ii, zero_rate]
        key: []
        no_key: Identical rows are kept.
        row_count:
          at_most: "@stg_inputevents"
    data_tests: [checks]
