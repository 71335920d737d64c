models:
  - name: first_day_vitalsign
    config:
      tags: [mimic_code]
      meta:
        key: []
