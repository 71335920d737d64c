models:
  - name: crrt
    config:
      tags: [mimic_code]
      meta:
        key: []
