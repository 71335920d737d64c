models:
  - name: first_day_height
    config:
      tags: [mimic_code]
      meta:
        key: []
