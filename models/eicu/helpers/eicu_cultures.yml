models:
  - name: eicu_cultures
    config:
      meta:
        key: []
