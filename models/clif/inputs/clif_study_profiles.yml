models:
  - name: clif_study_profiles
    description: Who each stay's patient is, how long they were followed, and the stay's place in their life.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
