models:
  - name: eicu_charted_fio2
    description: >-
      Each FiO2 of respiratory charting, and each `O2 L/%` of the nurses that is a percentage. No row depends on one
      that was entered after it.
    config:
      meta:
        grain: charted FiO2
        options: [fio2_range]
        key: []
        no_key: An FiO2 can be charted twice at one time.
        must:
          FiO2 is a percentage: fio2 between 20 and 100
        stated:
          percent_from: when o2_flow >= <n> then o2_flow
          device_hours: + interval '<n>' hour as holds_until
    data_tests: [checks]
