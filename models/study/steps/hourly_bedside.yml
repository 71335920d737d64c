models:
  - name: hourly_bedside
    description: The latest recorded value of each bedside variable at each hour, and when it was charted.
    config:
      meta:
        grain: ICU stay and hour
        key: [source, stay_id, hour]
        row_count:
          one_row_per: "@study_clock"
    data_tests: [checks]
