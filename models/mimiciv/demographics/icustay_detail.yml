models:
  - name: icustay_detail
    config:
      tags: [mimic_code]
      meta:
        key: []
        options: [age_precision]
