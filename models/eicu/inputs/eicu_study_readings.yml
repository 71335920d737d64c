models:
  - name: eicu_study_readings
    description: Each reading of a variable, in its unit, before limits are applied and repeats merged.
    config:
      meta:
        grain: reading and ICU stay
        key: []
        no_key: A value can be charted twice, or under two items.
    data_tests: [checks]
