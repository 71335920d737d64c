models:
  - name: study_hourly
    description: What had been recorded by each hour.
    config:
      alias: hourly
      meta:
        grain: ICU stay and hour
        options: [angiotensin_ii, nee_formula]
        key: [source, stay_id, hour]
        row_count:
          one_row_per: >-
            @hourly_organs
    data_tests: [guarantees]
