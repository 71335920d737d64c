models:
  - name: dobutamine
    config:
      tags: [mimic_code]
      meta:
        key: []
