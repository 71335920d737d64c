models:
  - name: sapsii
    config:
      tags: [mimic_code]
      meta:
        key: []
