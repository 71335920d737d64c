models:
  - name: blood_differential
    config:
      tags: [mimic_code]
      meta:
        key: []
