models:
  - name: hourly_organs
    description: Each SOFA organ's points at each hour, from what had been recorded.
    config:
      meta:
        grain: ICU stay and hour
        key: [source, stay_id, hour]
        row_count:
          one_row_per: "@study_clock"
    data_tests: [checks]
