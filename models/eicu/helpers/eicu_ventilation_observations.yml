models:
  - name: eicu_ventilation_observations
    config:
      meta:
        key: []
