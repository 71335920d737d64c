models:
  - name: coagulation
    config:
      tags: [mimic_code]
      meta:
        key: []
