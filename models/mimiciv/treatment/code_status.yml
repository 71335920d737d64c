models:
  - name: code_status
    config:
      tags: [mimic_code]
      meta:
        key: []
