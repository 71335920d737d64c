models:
  - name: acei
    config:
      tags: [mimic_code]
      meta:
        key: []
