models:
  - name: eicu_kdigo_stages
    config:
      alias: kdigo_stages
      meta:
        key: []
        options: [aki_high_creatinine_needs, aki_urine_rate_precision]
