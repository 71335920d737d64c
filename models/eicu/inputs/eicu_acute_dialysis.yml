models:
  - name: eicu_acute_dialysis
    description: Each mention of dialysis in the treatment list of a stay without a record of chronic dialysis.
    config:
      meta:
        grain: unit stay and time
        options: [diagnosis_codes]
        key: [stay_id, charttime]
        nullable_key: [charttime]
        row_count:
          at_most: "@stg_eicu_treatment"
    data_tests: [guarantees]
