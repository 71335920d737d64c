models:
  - name: sepsis3
    config:
      tags: [mimic_code]
      meta:
        key: []
        skill: sepsis-3-cohort
