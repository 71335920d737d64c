models:
  - name: clif_study_respiration
    description: Each `fio2_set`, `po2_arterial` and verdict on a low one, with when it was recorded.
    config:
      meta:
        grain: recorded row
        key: []
        no_key: Rows that repeat each other are kept.
    data_tests: [checks]
