models:
  - name: first_day_rrt
    config:
      tags: [mimic_code]
      meta:
        key: []
