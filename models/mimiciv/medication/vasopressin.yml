models:
  - name: vasopressin
    config:
      tags: [mimic_code]
      meta:
        key: []
