models:
  - name: clif_follow_up
    description: The dates at the site by which each stay's survival is counted.
    config:
      meta:
        grain: ICU stay
        options: [clif_follow_up_complete, clif_timezone]
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
