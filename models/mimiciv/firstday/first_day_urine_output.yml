models:
  - name: first_day_urine_output
    config:
      tags: [mimic_code]
      meta:
        key: []
