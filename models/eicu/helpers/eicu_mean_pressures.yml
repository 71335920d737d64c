models:
  - name: eicu_mean_pressures
    config:
      meta:
        key: []
