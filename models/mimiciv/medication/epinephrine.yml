models:
  - name: epinephrine
    config:
      tags: [mimic_code]
      meta:
        key: []
