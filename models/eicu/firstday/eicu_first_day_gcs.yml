models:
  - name: eicu_first_day_gcs
    config:
      alias: first_day_gcs
      tags: [eicu_code]
      meta:
        key: []
