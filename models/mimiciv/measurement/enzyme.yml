models:
  - name: enzyme
    config:
      tags: [mimic_code]
      meta:
        key: []
