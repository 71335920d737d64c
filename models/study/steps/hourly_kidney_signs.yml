models:
  - name: hourly_kidney_signs
    description: Whether each hour recorded something by which kidney injury could be staged.
    config:
      meta:
        grain: ICU stay and hour
        key: [source, stay_id, hour]
        row_count:
          one_row_per: "@hourly_urine"
    data_tests: [checks]
