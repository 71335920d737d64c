models:
  - name: kdigo_stages
    config:
      tags: [mimic_code]
      meta:
        key: []
        options: [aki_high_creatinine_needs]
