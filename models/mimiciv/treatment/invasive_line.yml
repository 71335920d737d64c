models:
  - name: invasive_line
    config:
      tags: [mimic_code]
      meta:
        key: []
