models:
  - name: ref_mimic_sepsis3
    config:
      alias: mimic_sepsis3
      meta:
        key: []
        skill: sepsis-3-cohort
