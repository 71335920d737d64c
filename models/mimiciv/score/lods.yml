models:
  - name: lods
    config:
      tags: [mimic_code]
      meta:
        key: []
