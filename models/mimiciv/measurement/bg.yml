models:
  - name: bg
    config:
      tags: [mimic_code]
      meta:
        key: []
