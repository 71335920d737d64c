models:
  - name: rrt
    config:
      tags: [mimic_code]
      meta:
        key: []
