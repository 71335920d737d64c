models:
  - name: clif_study_feeds
    description: What each stay's hospital records at all.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
