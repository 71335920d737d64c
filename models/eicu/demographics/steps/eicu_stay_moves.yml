models:
  - name: eicu_stay_moves
    description: How to move an offset from one unit stay to each stay of the same hospital stay.
    config:
      meta:
        grain: pair of unit stays of one hospital stay
        key: [from_stay_id, stay_id]
        row_count:
          at_least: "@stg_eicu_patient"
    data_tests: [checks]
