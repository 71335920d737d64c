models:
  - name: assessed_days
    description: The range of RASS and the delirium screens of each day from ICU entry.
    config:
      meta:
        grain: ICU stay and day
        key: [stay_id, icu_day]
        row_count:
          one_row_per: "@icu_days"
        stated:
          unscreenable: when times.rass_min <= <n> then null
    data_tests: [checks]
