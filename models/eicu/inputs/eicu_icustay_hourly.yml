models:
  - name: eicu_icustay_hourly
    description: An hourly clock for each unit stay, from a day before admission to the hour that holds the discharge.
    config:
      meta:
        grain: unit stay and hour
        options: [stay_hour_count]
        key: [stay_id, hr]
        row_count:
          at_least: "@eicu_stays"
    data_tests: [checks]
