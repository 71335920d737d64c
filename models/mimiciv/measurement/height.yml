models:
  - name: height
    config:
      tags: [mimic_code]
      meta:
        key: []
