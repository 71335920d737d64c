models:
  - name: eicu_icustay_detail
    config:
      alias: icustay_detail
      tags: [eicu_code]
      meta:
        key: []
