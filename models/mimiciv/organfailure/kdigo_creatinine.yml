models:
  - name: kdigo_creatinine
    config:
      tags: [mimic_code]
      meta:
        key: []
