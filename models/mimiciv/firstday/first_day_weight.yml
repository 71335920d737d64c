models:
  - name: first_day_weight
    config:
      tags: [mimic_code]
      meta:
        key: []
