models:
  - name: first_days
    description: Each stay with the window of its first day, which the first-day tables and scores share.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stays"
        stated:
          hours_before: intime - interval '<n>' hour as window_start
          hours_after: intime + interval '<n>' hour as window_end
    data_tests: [checks]
