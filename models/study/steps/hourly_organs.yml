models:
  - name: hourly_organs
    description: Each SOFA organ's points at each hour, from what had been recorded.
    config:
      meta:
        grain: ICU stay and hour
        options: [threshold_arithmetic]
        key: [source, stay_id, hour]
    data_tests: [guarantees]
