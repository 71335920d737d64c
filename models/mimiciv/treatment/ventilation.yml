models:
  - name: ventilation
    config:
      tags: [mimic_code]
      meta:
        key: []
        options: [ventilation_gap_count]
