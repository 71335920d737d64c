models:
  - name: kdigo_uo
    config:
      tags: [mimic_code]
      meta:
        key: []
        options: [aki_urine_rate_precision]
