models:
  - name: hourly_latest
    description: The latest recorded value of each measure at each hour.
    config:
      meta:
        grain: ICU stay and hour
        key: [source, stay_id, hour]
        row_count:
          one_row_per: "@study_clock"
    data_tests: [checks]
