models:
  - name: study_clock
    description: Every whole hour of each stay, from entry to exit.
    config:
      meta:
        grain: ICU stay and hour
        key: [source, stay_id, hour]
    data_tests: [checks]
