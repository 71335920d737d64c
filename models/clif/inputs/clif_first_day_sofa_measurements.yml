models:
  - name: clif_first_day_sofa_measurements
    description: Each stay's worst first-day measurements for SOFA, and its urine scaled to a day.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
