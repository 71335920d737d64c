models:
  - name: first_day_bg_art
    config:
      tags: [mimic_code]
      meta:
        key: []
