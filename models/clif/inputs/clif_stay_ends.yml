models:
  - name: clif_stay_ends
    description: ICU exit; NULL for a patient who is still there.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
