models:
  - name: icp
    config:
      tags: [mimic_code]
      meta:
        key: []
