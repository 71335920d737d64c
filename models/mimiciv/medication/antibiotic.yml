models:
  - name: antibiotic
    config:
      tags: [mimic_code]
      meta:
        key: []
