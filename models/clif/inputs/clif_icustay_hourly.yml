models:
  - name: clif_icustay_hourly
    description: An hourly clock for each ICU stay, from a day before entry to the hour that holds the exit.
    config:
      meta:
        grain: ICU stay and hour
        key: [stay_id, hr]
        row_count:
          at_least: "@clif_stays"
    data_tests: [checks]
