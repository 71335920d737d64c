models:
  - name: arb
    config:
      tags: [mimic_code]
      meta:
        key: []
