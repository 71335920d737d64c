models:
  - name: eicu_urine_output_rate
    config:
      alias: urine_output_rate
      meta:
        key: []
