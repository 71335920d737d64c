models:
  - name: first_day_urine_pace
    description: >-
      The first day's `urineoutput` as the scores take it, in mL a day: scaled to 24 hours from the `hours_covered`
      between ICU entry and exit, or NULL if those are fewer than 6.
    config:
      meta:
        grain: ICU stay
        options: [part_day_urine]
        key: [stay_id]
        row_count:
          one_row_per: "@stays"
        must:
          at most a day is covered: hours_covered <= 24
        stated:
          day_hours: volume * <n> * 3600 / seconds
          least_hours: case when seconds >= <n> * 3600 then
    data_tests: [checks]
