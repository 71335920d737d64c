models:
  - name: clif_ventilation_intervals
    description: >-
      Each episode of invasive ventilation. One that nothing ends, and that is last seen shortly before ICU exit, lasts
      until then, or until death.
    config:
      meta:
        grain: ICU stay and interval
        options: [ventilation_gap_count]
        key: [stay_id, starttime]
        row_count:
          one_row_per: "@clif_invasive_ventilation"
    data_tests: [checks]
