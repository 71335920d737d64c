models:
  - name: vitalsign
    config:
      tags: [mimic_code]
      meta:
        key: []
        options: [temperature_rounding]
