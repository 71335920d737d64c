models:
  - name: clif_hospital_deaths
    description: Whether and when each stay's hospitalization ended in death.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
