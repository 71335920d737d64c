models:
  - name: first_day_bg
    config:
      tags: [mimic_code]
      meta:
        key: []
