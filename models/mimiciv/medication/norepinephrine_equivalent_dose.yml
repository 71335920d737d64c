models:
  - name: norepinephrine_equivalent_dose
    config:
      tags: [mimic_code]
      meta:
        key: []
        skill: vasopressor-equivalents
