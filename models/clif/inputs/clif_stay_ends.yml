models:
  - name: clif_stay_ends
    description: ICU exit or, for a patient who is still there, a year after entry.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
