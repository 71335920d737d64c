models:
  - name: apsiii
    config:
      tags: [mimic_code]
      meta:
        key: []
