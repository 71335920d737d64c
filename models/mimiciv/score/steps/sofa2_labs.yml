models:
  - name: sofa2_labs
    description: The worst laboratory results of each day of SOFA-2.
    config:
      meta:
        grain: ICU stay and day with data
        key: [stay_id, icu_day]
        row_count:
          at_most: "@icu_days"
    data_tests: [checks]
