models:
  - name: clif_statures
    description: The sex of each stay's patient, and the median of their valid `height_cm`.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
