models:
  - name: eicu_urine_starts
    description: When the first collection of urine began, which is at unit admission or at any earlier urine.
    config:
      meta:
        grain: unit stay with urine
        key: [stay_id]
        row_count:
          one_row_per: (select distinct stay_id from @eicu_urine_output) as stays
    data_tests: [checks]
