models:
  - name: eicu_stays
    config:
      meta:
        key: []
