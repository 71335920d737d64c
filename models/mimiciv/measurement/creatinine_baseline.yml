models:
  - name: creatinine_baseline
    config:
      tags: [mimic_code]
      meta:
        key: []
        skill: baseline-creatinine
