models:
  - name: stay_heights
    description: One height for each stay that has any, from its own chart, its admission's or the outpatient record.
    config:
      meta:
        grain: ICU stay with a height
        key: [stay_id]
        row_count:
          at_most: "@stays"
    data_tests: [checks]
