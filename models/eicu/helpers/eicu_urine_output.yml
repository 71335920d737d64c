models:
  - name: eicu_urine_output
    config:
      meta:
        key: []
