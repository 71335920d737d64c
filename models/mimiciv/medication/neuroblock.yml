models:
  - name: neuroblock
    config:
      tags: [mimic_code]
      meta:
        key: []
