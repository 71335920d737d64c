models:
  - name: milrinone
    config:
      tags: [mimic_code]
      meta:
        key: []
