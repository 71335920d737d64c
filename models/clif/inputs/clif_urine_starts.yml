models:
  - name: clif_urine_starts
    description: When the first collection of urine began, which is at ICU entry or at any earlier urine.
    config:
      meta:
        grain: ICU stay with urine
        key: [stay_id]
        row_count:
          one_row_per: (select distinct stay_id from @clif_common_urine_output) as stays
    data_tests: [checks]
