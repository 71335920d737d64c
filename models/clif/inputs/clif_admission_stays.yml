models:
  - name: clif_admission_stays
    description: Each ICU stay with its hospitalization.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
