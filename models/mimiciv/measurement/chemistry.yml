models:
  - name: chemistry
    config:
      tags: [mimic_code]
      meta:
        key: []
