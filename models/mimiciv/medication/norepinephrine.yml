models:
  - name: norepinephrine
    config:
      tags: [mimic_code]
      meta:
        key: []
