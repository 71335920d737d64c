models:
  - name: ref_mimic_vasopressor_equivalents
    config:
      alias: mimic_vasopressor_equivalents
      meta:
        key: []
        skill: vasopressor-equivalents
