models:
  - name: hourly_organs
    description: Each SOFA organ's points at each hour, from what had been recorded.
    config:
      meta:
        grain: ICU stay and hour
        options: [threshold_arithmetic]
        key: [source, stay_id, hour]
        row_count:
          one_row_per: "@hourly_latest"
        stated:
          rolling_hours: hour - <n> as window_start
    data_tests: [guarantees]
