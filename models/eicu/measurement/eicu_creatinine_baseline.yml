models:
  - name: eicu_creatinine_baseline
    config:
      alias: creatinine_baseline
      meta:
        key: []
