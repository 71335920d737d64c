models:
  - name: urine_output
    config:
      tags: [mimic_code]
      meta:
        key: []
