models:
  - name: oasis
    config:
      tags: [mimic_code]
      meta:
        key: []
