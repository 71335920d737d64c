models:
  - name: age
    config:
      tags: [mimic_code]
      meta:
        key: []
        options: [age_precision]
