models:
  - name: clif_study_facts
    description: What study.stays says of each stay.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
