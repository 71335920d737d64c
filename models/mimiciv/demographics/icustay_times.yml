models:
  - name: icustay_times
    config:
      tags: [mimic_code]
      meta:
        key: []
