models:
  - name: meld
    config:
      tags: [mimic_code]
      meta:
        key: []
