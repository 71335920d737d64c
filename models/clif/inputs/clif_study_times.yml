models:
  - name: clif_study_times
    description: Each stay's identifiers and bounds, for the study tables.
    config:
      meta:
        grain: ICU stay
        options: [emergency_hours]
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
    data_tests: [checks]
