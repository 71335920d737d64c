models:
  - name: eicu_sofa
    config:
      alias: sofa
      meta:
        key: []
        options: [stay_hour_count]
