models:
  - name: eicu_kdigo_dialysis
    description: Each mention in the treatment list of the dialysis that KDIGO stages.
    config:
      meta:
        grain: unit stay and time
        options: [aki_dialysis]
        key: [stay_id, charttime]
        nullable_key: [charttime]
        row_count:
          at_most: "@stg_eicu_treatment"
    data_tests: [guarantees]
