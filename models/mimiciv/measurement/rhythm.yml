models:
  - name: rhythm
    config:
      tags: [mimic_code]
      meta:
        key: []
