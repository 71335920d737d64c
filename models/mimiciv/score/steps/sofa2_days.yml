models:
  - name: sofa2_days
    description: The times that count for each day of SOFA-2, once for each calendar day that they touch.
    config:
      meta:
        grain: ICU stay, day and calendar day
        options: [sofa2_lookback_hours]
        key: [stay_id, icu_day, calendar_day]
    data_tests: [checks]
