models:
  - name: eicu_urine_entries
    config:
      meta:
        key: []
