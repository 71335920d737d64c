models:
  - name: eicu_ventilation
    config:
      alias: ventilation
      meta:
        key: []
        options: [ventilation_gap_count]
