models:
  - name: sirs
    config:
      tags: [mimic_code]
      meta:
        key: []
