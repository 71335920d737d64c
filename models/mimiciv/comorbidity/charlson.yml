models:
  - name: charlson
    config:
      tags: [mimic_code]
      meta:
        key: []
