models:
  - name: phenylephrine
    config:
      tags: [mimic_code]
      meta:
        key: []
