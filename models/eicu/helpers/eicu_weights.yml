models:
  - name: eicu_weights
    config:
      meta:
        key: []
