models:
  - name: sofa
    config:
      tags: [mimic_code]
      meta:
        key: []
        skill: sofa-score
