models:
  - name: ref_mimic_creatinine_baseline
    config:
      alias: mimic_creatinine_baseline
      meta:
        key: []
        skill: baseline-creatinine
