models:
  - name: fluid_balance_daily
    description: Charted intake and output in each ICU day.
    config:
      tags: [extension]
      meta:
        grain: ICU stay and day
        key: [stay_id, icu_day]
        row_count:
          equals: >-
            @fluid_balance_hourly where icu_hour % 24 = 1
    data_tests: [guarantees]
