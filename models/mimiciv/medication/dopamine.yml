models:
  - name: dopamine
    config:
      tags: [mimic_code]
      meta:
        key: []
