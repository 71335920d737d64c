models:
  - name: icu_hours
    description: The hours of each ICU stay, counted from entry and cut at exit.
    config:
      meta:
        grain: ICU stay and hour
        key: [stay_id, icu_hour]
        row_count:
          at_least: "@icu_days"
        sequence: {column: icu_hour, within: [stay_id], from: 1}
    data_tests: [checks]
