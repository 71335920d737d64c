models:
  - name: first_day_lab
    config:
      tags: [mimic_code]
      meta:
        key: []
