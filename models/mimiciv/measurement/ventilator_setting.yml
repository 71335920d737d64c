models:
  - name: ventilator_setting
    config:
      tags: [mimic_code]
      meta:
        key: []
