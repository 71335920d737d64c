models:
  - name: first_day_gcs
    config:
      tags: [mimic_code]
      meta:
        key: []
