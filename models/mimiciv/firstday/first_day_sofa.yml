models:
  - name: first_day_sofa
    config:
      tags: [mimic_code]
      meta:
        key: []
        skill: sofa-score
