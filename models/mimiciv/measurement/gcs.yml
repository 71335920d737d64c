models:
  - name: gcs
    config:
      tags: [mimic_code]
      meta:
        key: []
