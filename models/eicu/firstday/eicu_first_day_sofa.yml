models:
  - name: eicu_first_day_sofa
    config:
      alias: first_day_sofa
      meta:
        key: []
