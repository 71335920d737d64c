models:
  - name: inflammation
    config:
      tags: [mimic_code]
      meta:
        key: []
