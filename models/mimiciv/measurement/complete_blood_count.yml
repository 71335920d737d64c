models:
  - name: complete_blood_count
    config:
      tags: [mimic_code]
      meta:
        key: []
